/** Ways to see what an app's workloads do. */
import type { Write } from '#e2e/harness/audit.ts';
import type { Space } from '#e2e/harness/index.ts';
import type { Pod } from '#e2e/harness/pod.ts';

/** Runs a command in the pod, and returns what it prints. */
export async function exec(space: Space, pod: Pod, ...command: string[]): Promise<string> {
  return (await space.kubectl(['exec', pod.metadata.name, '--', ...command])).stdout.trim();
}

/** Returns a function that counts the Jobs that the operator has created since. */
export function countRuns({ cluster, namespace }: Space): () => number {
  const writes = cluster.recordWrites(namespace);
  const isRun = ({ verb, resource, code, user }: Write): boolean =>
    verb === 'create' && resource === 'jobs' && code === 201 && !user.includes('kube-system');
  return () => writes().filter(isRun).length;
}
