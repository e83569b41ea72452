import type { Spec } from '#e2e/harness/spec.ts';

/** An app is installed as `start`, takes each of `edits` in turn, laid over `start`, and goes back to `start`. */
export interface Story {
  start: Spec;
  edits: Spec[];
  /** What each namespace holds beforehand. */
  given?: object[];
  needsGateway?: boolean;
}

export const IDLE = { image: 'shop:v1', replicas: 0 };
export const WEB = { ...IDLE, port: 8080 };

/** Through JSON, so that an `undefined` in an edit removes the field. */
export function specsOf({ start, edits }: Story): Spec[] {
  return [{}, ...edits, {}].map((edit) => JSON.parse(JSON.stringify({ ...start, ...edit })) as Spec);
}
