/** The times that the API server keeps of an object, in whole seconds by its own clock. */
import type { KubeObject } from '#shared/kube/object.ts';
import type { Millis } from '#shared/runtime/decision.ts';

export function createdAt({ metadata: { creationTimestamp } }: KubeObject): Millis | undefined {
  return creationTimestamp ? Date.parse(creationTimestamp) : undefined;
}

/** When anything but its status was last written. */
export function changedAt(object: KubeObject): Millis | undefined {
  const writes = object.metadata.managedFields ?? [];
  const times = writes.flatMap(({ time, subresource }) => (time && !subresource ? [Date.parse(time)] : []));
  return times.length > 0 ? Math.max(...times) : createdAt(object);
}
