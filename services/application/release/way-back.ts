/** `helm rollback` and `git revert` put an old spec back. That is a way back, and no new release to be tried out. */
import { recordOf } from '#shared/api/revision/record.ts';
import { type Revision, samePods } from '#shared/manifests/revision.ts';
import type { Context } from './context.ts';
import { twinOf } from './drivers/tracks.ts';

/** The last first. One that somebody rolled back from is not among them. */
function earlierLiveRevisions({ observed, state }: Context): number[] {
  return observed.revisions
    .map((revision) => ({ number: revision.spec.revision, ...recordOf(revision) }))
    .filter(({ number, liveAt, rejected }) => liveAt !== undefined && !rejected && number !== state.live)
    .sort((one, other) => (other.attempt ?? 0) - (one.attempt ?? 0))
    .map(({ number }) => number);
}

export function isWayBack(context: Context, target: Revision): boolean {
  const { observed, revisions, state } = context;
  const hasItsPods = (revision: Revision): boolean => samePods(observed.app.metadata.name, revision, target);
  const live = revisions.find(state.live);
  const podsStand = [...target.workloads.values()].some((workload) => twinOf(context, { revision: target, workload }));
  const window = podsStand ? Infinity : (target.spec.rolloutConfig?.rollbackWindow ?? 0);
  if (!live || window === 0 || hasItsPods(live)) return false;
  return earlierLiveRevisions(context)
    .slice(0, window)
    .some((number) => hasItsPods(revisions.at(number)));
}
