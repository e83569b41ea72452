/** A warning Event as it is kept in memory. */
import type { KubeObject } from '#shared/kube/object.ts';
import { metadataOf } from './child.ts';
import { withoutPodName } from './workload.ts';

export interface Warning extends KubeObject {
  subject: { kind: string; namespace: string; name: string; uid: string };
  message: string;
}

export function warningOf(
  raw: KubeObject & { involvedObject: Partial<Warning['subject']>; message?: string },
): Warning {
  const { kind = '', namespace = '', name = '', uid = '' } = raw.involvedObject;
  const message = withoutPodName((raw.message ?? '').replace(/^\(combined from similar events\): /, ''));
  return { metadata: metadataOf(raw), subject: { kind, namespace, name, uid }, message };
}
