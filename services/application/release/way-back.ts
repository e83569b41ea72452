/** `helm rollback` and `git revert` put an old spec back. That is a way back, and no new release to be tried out. */
import { recordOf, type RevisionRecord } from '#shared/api/revision/record.ts';
import { type Revision, samePods, sameTemplate } from '#shared/manifests/revision.ts';
import { type Context, stableWorkload } from './context.ts';
import { twinOf } from './drivers/tracks.ts';

type Tried = Partial<RevisionRecord> & { number: number };

/** The last to be tried comes first. */
function history({ observed }: Context): Tried[] {
  return observed.revisions
    .map((revision) => ({ number: revision.spec.revision, ...recordOf(revision) }))
    .sort((one, other) => (other.attempt ?? 0) - (one.attempt ?? 0));
}

export function isWayBack(context: Context, target: Revision): boolean {
  const { observed, revisions, state } = context;
  const hasItsPods = ({ number }: { number: number }): boolean =>
    samePods(observed.app.metadata.name, revisions.at(number), target);
  const live = revisions.find(state.live);
  if (!live) return false;
  if (hasItsPods(live)) {
    // A release may have switched the traffic, and not be Live yet.
    const stable = stableWorkload(context);
    return stable !== undefined && !sameTemplate(stable.workload.name, stable.revision, live);
  }

  const podsStand = [...target.workloads.values()].some((workload) => twinOf(context, { revision: target, workload }));
  const window = podsStand ? Infinity : (target.spec.rolloutConfig?.rollbackWindow ?? 0);
  if (window === 0) return false;
  const judged = history(context).filter(({ liveAt, rejected }) => liveAt !== undefined || rejected);
  // Pods that were rejected since they were last Live have lost their standing.
  if (judged.find(hasItsPods)?.rejected) return false;
  return judged
    .filter(({ number, rejected }) => !rejected && number !== state.live)
    .slice(0, window)
    .some(hasItsPods);
}
