/** The Jobs that the app's CronJobs have started. They are the CronJob's, and carry its pods' labels. */
import { jobs } from '#shared/kube/resources.ts';
import { exactly, type Millis, type Write } from '#shared/runtime/decision.ts';
import type { Observed } from '../../observe/observed.ts';
import type { Child } from '../../observe/views/child.ts';
import { type ChildPlan, describe, existing } from '../child-plan.ts';
import { causeOf, type Trouble } from '../health.ts';
import { hasBegun, isAtWork, isUnfinished } from '../job-health.ts';

/** Kubernetes' controller may start one more run from the template that it last saw. */
const CONTROLLER_LAG: Millis = 10_000;

function cronJobsAmong(observed: Observed, plans: readonly ChildPlan[]): Child[] {
  return plans.flatMap(({ object }) => existing(observed, object) ?? []).filter(({ cronJob }) => cronJob);
}

/** Oldest first, since a run's name ends in its time. */
function unstartedRuns(observed: Observed, cronJob: Child): Child[] {
  return [...observed.children.values()]
    .filter(({ metadata }) => metadata.ownerReferences?.some(({ uid }) => uid === cronJob.metadata.uid))
    .filter((run) => isUnfinished(run) && !run.metadata.deletionTimestamp && !hasBegun(observed, run))
    .sort((one, other) => one.metadata.name.localeCompare(other.metadata.name));
}

/** The pods' specs alone do not tell: a webhook may change each run. */
function isOutdated({ job }: Child, { cronJob }: Child): boolean {
  const predatesEdit = (job?.createdAt ?? 0) <= (cronJob?.changedAt ?? Infinity) + CONTROLLER_LAG;
  return predatesEdit && job?.podSpec !== cronJob?.podSpec;
}

/** A run keeps its template, so one that cannot start never ends. Under `Forbid` it blocks all later ones. */
export function strandedRunDeletes(observed: Observed, plans: readonly ChildPlan[]): Write[] {
  if (observed.app.spec.paused) return [];
  const synced = plans.filter(({ state }) => state === 'Synced');
  return cronJobsAmong(observed, synced)
    .flatMap((cronJob) => unstartedRuns(observed, cronJob).filter((run) => isOutdated(run, cronJob)))
    .filter((run) => !isAtWork(observed, run))
    .map((run) => ({ verb: 'delete', resource: jobs, target: exactly(run) }));
}

/** For the oldest run of each CronJob that has not started. With no known cause it gets `patience` to do so. */
export function cronJobTroubles(observed: Observed, plans: readonly ChildPlan[], patience: Millis): Trouble[] {
  return cronJobsAmong(observed, plans).flatMap((cronJob): Trouble[] => {
    const runs = unstartedRuns(observed, cronJob);
    const [cause] = runs.flatMap((run) => causeOf(observed, run) ?? []);
    if (cause) return [{ ...cause, message: `a run of ${describe(cronJob)} cannot start: ${cause.message}` }];
    return runs.slice(0, 1).map((run) => ({
      reason: 'WaitingForJob',
      message: `a run of ${describe(cronJob)} has not started in ${patience / 1000}s: ${describe(run)}`,
      from: (run.job?.createdAt ?? Infinity) + patience,
    }));
  });
}
