/** A container that crashes again and again is ready in between, for long enough to count as available. */
import type { Millis } from '#shared/runtime/decision.ts';
import { workloadOf } from '../../observe/views/child.ts';
import type { Pod } from '../../observe/views/pod.ts';
import { podsOf } from '../../children/health.ts';
import { type Pass, reached, revisionAt } from '../context.ts';
import { timesOf } from '../plan.ts';
import { existing, type ChildPlan } from '../../children/child-plan.ts';

const STEADY: Millis = 30_000;

/** In its workload's status. One that was relabelled out of its ReplicaSet, to be looked at, has no owner. */
function isCounted({ metadata, finished, stoppingSince }: Pod): boolean {
  return !finished && stoppingSince === undefined && Boolean(metadata.ownerReferences?.length);
}

/** A pod that has crashed in this release must stay up for a while. With nothing to go back to, there is no need. */
export function hasOutlivedCrash(pass: Pass, child: ChildPlan): boolean {
  const { attempt, live } = pass.ledger;
  const object = existing(pass.seen, child.object);
  if (!object?.pods || !attempt || attempt.cause === 'Rollback' || live === undefined) return true;
  if (!attempt.moved.includes(workloadOf(object) ?? '')) return true;
  const steady = Math.min(STEADY, timesOf(revisionAt(pass, attempt.revision).spec).deadline / 2);
  // The workload's watch can be ahead of the pods'. A pod that is not yet seen ready may have crashed since.
  return podsOf(pass.seen, object)
    .filter(isCounted)
    .every(({ ready, restartedAt }) => ready && (restartedAt === undefined || reached(pass, restartedAt + steady)));
}
