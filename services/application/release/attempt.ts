/** How an attempt to make a revision Live begins and ends. Abort, rollback and automatic rollback are one operation. */
import { rollsBack } from '#shared/api/application/rollback.ts';
import { timestampOf } from '#shared/api/conditions.ts';
import { MAIN } from '#shared/api/names.ts';
import type { Attempt, Cause, Ledger } from '#shared/api/revision/ledger.ts';
import { type Revision, sameTemplate } from '#shared/manifests/revision.ts';
import { maybeRevision, notify, type Pass, revisionAt, runningWorkloads } from './context.ts';
import { routingOf, usesCandidate } from './plan.ts';
import { amendRecord, recordAt, replaceRecord } from '../revisions/records.ts';
import { traceAttempt } from '../status/trace.ts';
import { carryCandidate, dropCandidate } from './drivers/tracks.ts';

/** Only a new pod template, or another way to route, starts the steps again. */
function carriesOn(pass: Pass, target: Revision, cause: Attempt['cause']): boolean {
  const { candidate, attempt } = pass.ledger;
  if (!candidate || cause === 'Retry' || !sameTemplate(MAIN, revisionAt(pass, candidate.revision), target))
    return false;
  if (attempt?.skipSteps) return true;
  const sameRouting = candidate.routing === routingOf(pass.seen.app.metadata, target.spec);
  return cause !== 'Rollback' && usesCandidate(target.spec) && sameRouting;
}

function forget(ledger: Ledger, workload: string): void {
  for (const table of [ledger.running, ledger.replacing, ledger.jobs]) Reflect.deleteProperty(table, workload);
  if (workload === MAIN) ledger.preview = undefined;
}

function supersede(pass: Pass, attempt: Attempt): void {
  traceAttempt(pass, attempt, 'Superseded');
  if (attempt.revision === pass.ledger.live) return;
  amendRecord(pass, attempt.revision, { supersededAt: timestampOf(pass.seen.now) });
}

export function beginAttempt(pass: Pass, revision: number, cause: Attempt['cause'], skipSteps = false): void {
  const { ledger, seen } = pass;
  const target = revisionAt(pass, revision);
  const previous = ledger.attempt;
  const carried = carriesOn(pass, target, cause) ? ledger.candidate : undefined;
  if (previous) supersede(pass, previous);
  if (carried) carryCandidate(pass, carried, target);
  else dropCandidate(pass);

  const id = ++ledger.attempts;
  const skips = skipSteps || (carried !== undefined && previous?.skipSteps === true);
  // Pods that an unfinished release has replaced are as unproven as before.
  const moved = previous && previous.cause !== 'Rollback' ? [...previous.moved] : [];
  ledger.attempt = { id, revision, cause, startedAt: seen.now, skipSteps: skips || undefined, moved };
  // The live revision stays Live while the app returns to it.
  if (revision !== ledger.live) {
    const step = carried && !skips ? carried.step.index + 1 : undefined;
    replaceRecord(ledger, revision, { attempt: id, cause, startedAt: timestampOf(seen.now), step });
  }
  if (ledger.live !== undefined && cause !== 'Rollback') {
    notify(pass, 'Normal', 'ReleaseStarted', `releasing revision ${revision} in place of ${ledger.live}`);
  }
}

export function completeAttempt(pass: Pass, attempt: Attempt): void {
  const { ledger, seen } = pass;
  const { id, revision, cause, startedAt } = attempt;
  const target = revisionAt(pass, revision);
  for (const { workload } of runningWorkloads(pass)) {
    if (!target.workloads.has(workload.name) && (cause !== 'Rollback' || rollsBack(workload)))
      forget(ledger, workload.name);
  }
  const [now, record] = [timestampOf(seen.now), recordAt(pass, revision)];
  if (ledger.live !== undefined && ledger.live !== revision) amendRecord(pass, ledger.live, { supersededAt: now });
  const own = record.attempt === id ? { step: record.step, analysis: record.analysis } : {};
  replaceRecord(ledger, revision, { ...own, attempt: id, cause, startedAt: timestampOf(startedAt), liveAt: now });
  traceAttempt(pass, attempt, 'Live');
  notify(pass, 'Normal', 'Live', `revision ${revision} is live`);
  for (const retired of ledger.retired) retired.keepUntilLive = undefined;
  ledger.live = revision;
  ledger.attempt = undefined;
}

/** Builds the app from `restored` and holds it there. The spec stays as it is. */
export function rollBack(pass: Pass, rejected: number, restored: number, cause: Cause): void {
  const { ledger, seen } = pass;
  const { attempt, live } = ledger;
  if (attempt) traceAttempt(pass, attempt, 'RolledBack', cause.message);
  for (const number of new Set([attempt?.revision, live, rejected])) {
    if (number === undefined || number === restored || recordAt(pass, number).rejected) continue;
    amendRecord(pass, number, { rejected: { at: timestampOf(seen.now), ...cause }, stalled: undefined });
  }
  ledger.attempt = undefined;
  ledger.hold = { rejected, restored, ...cause };
  beginAttempt(pass, restored, 'Rollback', true);

  // Nothing depends on a workload that never went live, and it may be the one that does harm.
  const known = [revisionAt(pass, restored), maybeRevision(pass, live)];
  for (const { workload } of runningWorkloads(pass)) {
    const isNew = !known.some((revision) => revision?.workloads.has(workload.name));
    if (isNew && rollsBack(workload)) forget(ledger, workload.name);
  }
  notify(pass, 'Warning', 'RollingBack', `going back to revision ${restored}: ${cause.message}`);
}
