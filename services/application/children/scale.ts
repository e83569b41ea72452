/** How many pods a workload has. Scale follows the spec as it is: it is never held back and never rolled back. */
import type { ApplicationSpec, Autoscaling } from '#shared/api/application/types.ts';
import { askedScale, type Workload } from '#shared/manifests/workloads.ts';
import type { Size } from './apply.ts';

export interface Scale {
  size?: Size;
  hpa?: Autoscaling;
}

/** An autoscaler may not take the workload below `floor`, as far as its own maximum allows. */
export function scaleOf(spec: ApplicationSpec, workload: Workload, floor = 0): Scale {
  if (workload.type !== 'Deployment' && workload.type !== 'StatefulSet') return {};
  const { replicas, hpa } = askedScale(spec, workload);
  if (!hpa) return { size: { exact: replicas, floor: 0, initial: 1 } };
  const minReplicas = Math.max(hpa.minReplicas ?? 1, Math.min(floor, hpa.maxReplicas));
  // An autoscaler never acts on a workload with no pods.
  return { hpa: { ...hpa, minReplicas }, size: { floor: 1, initial: minReplicas } };
}
