import type { WorkloadSpec } from './types.ts';

/** Whether a rollback takes this workload back. Data, and what has been done to it, cannot be taken back. */
export function rollsBack({ type, stage }: Pick<WorkloadSpec, 'type' | 'stage'>): boolean {
  return type !== 'StatefulSet' && type !== 'Job' && stage !== 'Before';
}
