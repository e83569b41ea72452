/** Whether the status is worth a write, and how soon. Each write makes the API server check the whole Application. */
import type { ApplicationStatus } from '#shared/api/application/types.ts';
import { conditionOf, timestampOf } from '#shared/api/conditions.ts';
import { applications } from '#shared/api/kinds.ts';
import { same } from '#shared/kube/json.ts';
import { exactly, type Millis, type Write } from '#shared/runtime/decision.ts';
import { statusPatch } from '#shared/runtime/writing/status-patch.ts';
import type { Observed } from '../observe/observed.ts';

const COUNTS = ['deploymentStatus', 'serviceStatus', 'detail'];
/** Two seconds, and one more since `lastUpdated` is rounded down. */
const COUNTS_INTERVAL: Millis = 3000;

/** A new app that is Ready within this time takes one write. */
const FIRST_STATUS_MAY_WAIT: Millis = 2000;
/** Longer than the proxies' usual lag, so that the way from one step to the next takes no write. */
const PASSING_NEWS_MAY_WAIT: Millis = 4000;

export interface StatusUpdate {
  writes: Write[];
  /** Set if only counts have changed, which wait so that a busy app does not write at each pod. */
  dueAt?: Millis;
  /** Set if the write only tells of something that is expected to pass. */
  mayWait?: Millis;
}

/** What people and tools act on, unlike the words for where a release is. */
function essenceOf({
  observedGeneration,
  phase,
  currentRevision,
  latestRevision,
  command,
  ...rest
}: ApplicationStatus): unknown {
  const conditions = rest.conditions?.map(({ type, status }) => [type, status]);
  const degraded = conditionOf({ status: rest }, 'Degraded')?.message;
  const isAtRest = ['Paused', 'AwaitingPromotion'].includes(rest.rollout?.state ?? '');
  return [observedGeneration, phase, currentRevision, latestRevision, command, conditions, degraded, isAtRest];
}

function patienceFor(before: ApplicationStatus = {}, after: ApplicationStatus): Millis | undefined {
  if (before.lastUpdated === undefined) return FIRST_STATUS_MAY_WAIT;
  return same(essenceOf(before), essenceOf(after)) ? PASSING_NEWS_MAY_WAIT : undefined;
}

/**
 * `isPassing` says that the app only waits for something routine. The write names the Application's resourceVersion,
 * so that a status never describes a spec that has since changed.
 */
export function updateStatus({ app, now }: Observed, status: ApplicationStatus, isPassing = false): StatusUpdate {
  const changes = statusPatch(app.status, status)?.status;
  if (!changes) return { writes: [] };
  const isOnlyCounts = Object.keys(changes).every((field) => COUNTS.includes(field));
  const dueAt = Date.parse(status.lastUpdated ?? '1970') + COUNTS_INTERVAL;
  if (isOnlyCounts && now < dueAt) return { writes: [], dueAt };
  const patch = { status: { ...changes, lastUpdated: timestampOf(now) } };
  return {
    writes: [{ verb: 'patch', resource: applications, subresource: 'status', target: exactly(app), patch }],
    mayWait: isPassing ? patienceFor(app.status, status) : undefined,
  };
}
