/** Specs whose pods cost a node next to nothing, for tests that send them no request. */
import { images } from '#e2e/cluster/images/names.ts';
import type { Spec } from '#e2e/harness/spec.ts';

/** It is ready within a second or two, and stops at once. */
export function sleeper(fields: Spec = {}): Spec {
  return {
    image: images.busybox,
    command: ['sh', '-c', 'trap exit TERM; sleep 3600 & wait'],
    readinessProbe: { exec: { command: ['true'] }, periodSeconds: 2 },
    ...fields,
  };
}

/** An app with no pod at all, which is Ready as soon as its children are written. */
export function idleApp(fields: Spec = {}): Spec {
  return sleeper({ replicas: 0, ...fields });
}

export function job(name: string, script: string, fields: Spec = {}): Spec {
  return { name, type: 'Job', command: ['sh', '-c', script], jobSpec: { backoffLimit: 0 }, ...fields };
}
