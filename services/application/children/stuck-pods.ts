/** A StatefulSet waits for an unready pod before it updates any, also when that pod's template has been corrected. */
import { pods } from '#shared/kube/resources.ts';
import { exactly, type Write } from '#shared/runtime/decision.ts';
import type { Child } from '../observe/views/child.ts';
import type { Pod } from '../observe/views/pod.ts';
import { podsOf } from './health.ts';
import type { Observed } from '../observe/observed.ts';
import { existing, type ChildPlan } from './child-plan.ts';

function ordinalOf({ metadata }: Pod): number {
  return Number(/\d+$/.exec(metadata.name)?.[0]);
}

/** One at a time, and only once the last replacement is ready: the new template may be no better. */
function stuckPod(observed: Observed, set: Child): Pod | undefined {
  const { update, current } = set.pods ?? {};
  if (!update || !current) return undefined;
  const own = podsOf(observed, set);
  const isOld = ({ templateHash }: Pod): boolean => templateHash !== update.hash;
  if (own.some((pod) => pod.stoppingSince !== undefined || (!pod.ready && !isOld(pod)))) return undefined;
  const stuck = own.filter((pod) => !pod.ready && isOld(pod) && ordinalOf(pod) >= update.partition);
  return stuck.sort((one, other) => ordinalOf(one) - ordinalOf(other))[0];
}

export function stuckPodDeletes(observed: Observed, children: readonly ChildPlan[]): Write[] {
  if (observed.app.spec.paused) return [];
  return children.flatMap(({ role, state, object }): Write[] => {
    const set = role === 'workload' && state === 'Synced' ? existing(observed, object) : undefined;
    const pod = set && stuckPod(observed, set);
    return pod ? [{ verb: 'delete', resource: pods, target: exactly(pod) }] : [];
  });
}
