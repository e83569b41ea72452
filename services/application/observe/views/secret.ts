/** A Secret as it is kept in memory: never with its values. */
import { createHmac } from 'node:crypto';
import type { KubeObject, StringMap } from '#shared/kube/object.ts';
import { canonical } from '#shared/kube/json.ts';
import { type Child, metadataOf } from './child.ts';

export interface Secret extends Child {
  keys: string[];
  /** Keyed by the Secret's UID, so that one who can read only pods cannot test guesses against it. */
  digest: string;
}

export interface RawSecret extends KubeObject {
  data?: StringMap;
}

export function secretOf(raw: RawSecret): Secret {
  const { data = {} } = raw;
  const digest = createHmac('sha256', raw.metadata.uid).update(canonical(data)).digest('hex').slice(0, 16);
  return { kind: 'Secret', metadata: metadataOf(raw), keys: Object.keys(data), digest };
}
