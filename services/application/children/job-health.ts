/** Whether a Job is doing work, which decides if it may be replaced or pruned. */
import type { Millis } from '#shared/runtime/decision.ts';
import type { Observed } from '../observe/observed.ts';
import type { Child } from '../observe/views/child.ts';
import { causeOf, podsOf } from './health.ts';

const POD_WATCH_LAG: Millis = 10_000;
/** A new Job whose pod shows no fault is taken to be starting for this long. */
const TIME_TO_START: Millis = 30_000;

/** An init container or an earlier try does not count once no pod can go on: such a Job would never end. */
export function hasBegun(observed: Observed, job: Child): boolean {
  const pods = podsOf(observed, job);
  const unfinished = pods.filter(({ finished }) => !finished);
  if (unfinished.length > 0 && unfinished.every(({ stranded }) => stranded)) return false;
  return job.job?.started === true || pods.some(({ started }) => started);
}

export function isUnfinished({ job }: Child): boolean {
  return job !== undefined && !job.outcome && !job.suspended;
}

/** Nothing of it runs, for want of a pod that starts: its first, or the one for another try. */
export function awaitsPod(observed: Observed, job: Child): boolean {
  if (!isUnfinished(job)) return false;
  const unfinished = podsOf(observed, job).filter(({ finished }) => !finished);
  return !hasBegun(observed, job) || (unfinished.length > 0 && unfinished.every(({ started }) => !started));
}

/** Undefined if that is not in question: it has begun, or is over. */
export function startAwaitedUntil(observed: Observed, job: Child): Millis | undefined {
  const createdAt = job.job?.createdAt;
  if (createdAt === undefined || !isUnfinished(job) || hasBegun(observed, job)) return undefined;
  return createdAt + TIME_TO_START;
}

/**
 * A failed Job's pods hold the cause, and their watch may be behind the Job's. Until this time its failure is not
 * recorded. 0 if there is nothing to wait for.
 */
export function causeAwaitedUntil(observed: Observed, job: Child): Millis {
  const { outcome, endedAt } = job.job ?? {};
  if (outcome !== 'Failed' || endedAt === undefined) return 0;
  const isBehind = podsOf(observed, job).some(
    ({ finished, stoppingSince }) => !finished && stoppingSince === undefined,
  );
  return isBehind ? endedAt + POD_WATCH_LAG : 0;
}

/** It may be doing work. One whose pods do not start is not, and a new spec may replace it. */
export function isAtWork(observed: Observed, job: Child): boolean {
  // Its failure is not in the ledger yet, so replacing it now would run it twice.
  if (observed.now < causeAwaitedUntil(observed, job)) return true;
  if (!isUnfinished(job)) return false;
  if (hasBegun(observed, job)) return true;
  const isOverdue = observed.now >= (startAwaitedUntil(observed, job) ?? Infinity);
  return causeOf(observed, job) === undefined && !isOverdue;
}
