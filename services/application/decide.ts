/** One pass over one Application: from a snapshot to writes. */
import type { ApplicationStatus } from '#shared/api/application/types.ts';
import { timestampOf } from '#shared/api/conditions.ts';
import { newLedger } from '#shared/api/revision/ledger.ts';
import type { Decision, Write } from '#shared/runtime/decision.ts';
import { acceptNewest } from './release/accept.ts';
import { takeCommand } from './release/commands.ts';
import { findingsOf } from './status/conditions.ts';
import { configIsPending } from './revisions/config.ts';
import { historyWrites } from './revisions/history.ts';
import { type Intake, takeIn } from './revisions/propose.ts';
import { claimOn } from './children/ownership.ts';
import { newestNumber, type Pass } from './release/context.ts';
import { prune } from './children/prune.ts';
import { amendRecord, recordAt } from './revisions/records.ts';
import { forgetDeletedRevisions, isStale, openLedger, voidFirstCommand } from './release/recover.ts';
import { runRelease } from './release/next.ts';
import type { Observed } from './observe/observed.ts';
import { statusOf, statusWrites } from './status/status.ts';
import { stuckPodDeletes } from './children/stuck-pods.ts';
import { ROLES, type ChildPlan } from './children/child-plan.ts';
import { releaseAttributes, tracedRevision, traceparentOf } from './status/trace.ts';

export interface ApplicationDecision extends Decision {
  /** For the cap on releases that config alone starts: this app runs one, or waits to. */
  configRelease?: 'Running' | 'Queued';
}

function addRevision(pass: Pass, { revision, blocker }: Intake): void {
  if (!revision || blocker) return;
  const before = newestNumber(pass);
  const { attempt, rejected } = recordAt(pass, before);
  if (before > 0 && attempt === undefined && !rejected)
    amendRecord(pass, before, { supersededAt: timestampOf(pass.seen.now) });
  pass.revisions.set(revision.spec.revision, revision.spec);
}

function childWrites(pass: Pass, children: ChildPlan[]): Write[] {
  const { first, last } = prune(pass, children);
  const ordered = ROLES.flatMap((role) => children.filter((child) => child.role === role));
  return [...first, ...ordered.flatMap(({ writes }) => writes), ...stuckPodDeletes(pass.seen, children), ...last];
}

function configReleaseOf({ ledger: { attempt }, seen }: Pass, intake: Intake): ApplicationDecision['configRelease'] {
  const isRunning = attempt?.cause === 'Config' && !attempt.stalled && !seen.app.spec.paused;
  if (isRunning || (intake.admitted && !intake.blocker?.stalled)) return 'Running';
  return intake.queued ? 'Queued' : undefined;
}

function traceOf(pass: Pass, { rollout = {} }: ApplicationStatus): Decision['trace'] {
  const revision = tracedRevision(pass.ledger);
  const attributes = releaseAttributes(pass, revision);
  for (const field of ['state', 'step', 'weight'] as const) {
    if (rollout[field] !== undefined) attributes[`rollout.${field}`] = rollout[field];
  }
  const isOfRelease = pass.ledger.attempt !== undefined || pass.spans.length > 0;
  return { parent: isOfRelease ? traceparentOf(pass.seen.app, revision) : undefined, attributes };
}

/** The garbage collector has yet to remove what an earlier Application of this name left. */
function awaitCleanUp(seen: Observed): Decision {
  const ledger = newLedger({ seen: seen.app.metadata });
  const pass: Pass = { seen, ledger, revisions: new Map(), events: [], spans: [] };
  const blocker = { reason: 'Progressing', message: 'an earlier Application of this name is being removed' };
  const release = { children: [] };
  return {
    writes: statusWrites(pass, statusOf(pass, release, findingsOf(pass, { blocker, snapshots: [] }, release))),
  };
}

export function decide(seen: Observed): ApplicationDecision {
  const { app } = seen;
  if (seen.revisions.some((revision) => claimOn(app, revision) === 'Predecessor')) return awaitCleanUp(seen);
  const { ledger, stored } = openLedger(seen);
  if (isStale(seen, ledger)) return { writes: [] };
  const revisions = new Map(seen.revisions.map(({ spec }) => [spec.revision, spec]));
  const pass: Pass = { seen, ledger, revisions, events: [], spans: [] };

  forgetDeletedRevisions(pass);
  voidFirstCommand(pass, stored);
  const intake = takeIn(pass);
  addRevision(pass, intake);
  acceptNewest(pass);
  takeCommand(pass);
  const release = runRelease(pass, intake.snapshots);

  const { decision, records } = historyWrites(pass, stored, intake.revision);
  const status = statusOf(pass, release, findingsOf(pass, intake, release));
  // Config is read anew after a restart, and what the status says of it holds until then.
  const isUndecided = configIsPending(seen) && app.status?.observedGeneration === app.metadata.generation;
  const writes = [...decision, ...childWrites(pass, release.children), ...records];
  if (!isUndecided) writes.push(...statusWrites(pass, status));
  const { events, spans, wakeAt } = pass;
  return { writes, events, spans, wakeAt, trace: traceOf(pass, status), configRelease: configReleaseOf(pass, intake) };
}
