/** When an attempt has failed, and what follows. */
import type { Attempt, Cause, Clock } from '#shared/api/revision/ledger.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { samePods } from '#shared/manifests/revision.ts';
import { keepFigures } from './gates/analysis.ts';
import { rollBack } from './attempt.ts';
import { maybeRevision, type Pass, reached, revisionAt, type Waiting } from './context.ts';
import { timesOf } from './plan.ts';
import { amendRecord } from '../revisions/records.ts';

function isFurther(progress: number[], best: number[]): boolean {
  const at = progress.findIndex((value, index) => value !== best[index]);
  return at >= 0 && (progress[at] ?? 0) > (best[at] ?? 0);
}

/** Only a new best is progress, so time adds up while readiness flaps. A whole deadline of calm wipes it out. */
function ticked(
  clock: Clock | undefined,
  progress: number[] | undefined,
  now: Millis,
  deadline: Millis,
): Clock | undefined {
  if (!progress) {
    return clock?.running ? { ...clock, spent: clock.spent + now - clock.since, since: now, running: false } : clock;
  }
  if (!clock || isFurther(progress, clock.best) || (!clock.running && now - clock.since >= deadline)) {
    return { best: progress, spent: 0, since: now, running: true };
  }
  return clock.running ? clock : { ...clock, since: now, running: true };
}

export function failureOf(pass: Pass, attempt: Attempt, waiting: Waiting): Cause | undefined {
  const { deadline } = timesOf(revisionAt(pass, attempt.revision).spec);
  const clock = (attempt.clock = ticked(attempt.clock, waiting.progress, pass.seen.now, deadline));
  if (waiting.failure || !clock?.running || !reached(pass, clock.since + deadline - clock.spent))
    return waiting.failure;
  return { reason: 'ProgressDeadlineExceeded', message: `no progress in ${deadline / 1000}s: ${waiting.message}` };
}

/** Rolls back if that is wanted and could help. Otherwise the attempt is stalled for as long as the failure lasts. */
export function settleFailure(pass: Pass, attempt: Attempt, failure: Cause | undefined): void {
  // The pods' own cause may show only after the deadline.
  const hasNewCause = failure?.reason === 'ProgressDeadlineExceeded' && failure.message !== attempt.stalled?.message;
  if (failure?.reason === attempt.stalled?.reason && !hasNewCause) return;
  const [target, live] = [revisionAt(pass, attempt.revision), maybeRevision(pass, pass.ledger.live)];
  if (failure && pass.ledger.candidate) keepFigures(pass, pass.ledger.candidate);
  const isWanted = attempt.cause !== 'Rollback' && target.spec.rolloutConfig?.autoRollback !== false;
  if (failure && isWanted && live && !samePods(pass.seen.app.metadata.name, live, target)) {
    rollBack(pass, target.number, live.number, failure);
    return;
  }
  attempt.stalled = failure;
  if (target !== live) amendRecord(pass, target.number, { stalled: failure });
}
