/** The Application's status, and when it is worth a write. */
import type { ApplicationStatus, Phase, RolloutStatus } from '#shared/api/application/types.ts';
import { conditionOf, conditionsFrom, type Finding, timestampOf } from '#shared/api/conditions.ts';
import { applications } from '#shared/api/kinds.ts';
import { MAIN } from '#shared/api/names.ts';
import type { Candidate } from '#shared/api/revision/ledger.ts';
import { exactly, type Millis, type Write } from '#shared/runtime/decision.ts';
import { statusPatch } from '#shared/runtime/status-patch.ts';
import { trackName } from '#shared/manifests/names.ts';
import { ofMain, servicesOf } from '#shared/manifests/services.ts';
import { analysisObject } from '../release/gates/analysis.ts';
import { NEVER_LIVE } from './conditions.ts';
import { countsOf } from './counts.ts';
import { maybeRevision, newestNumber, notify, type Pass, reached } from '../release/context.ts';
import { isMixed, shareOf } from '../release/plan.ts';
import type { Release } from '../release/next.ts';
import { liveSize, plannedSteps } from '../release/drivers/sizes.ts';

const COUNTS = ['deploymentStatus', 'serviceStatus', 'detail'];
/** Two seconds, and one more since `lastUpdated` is rounded down. */
const COUNTS_INTERVAL: Millis = 3000;

function summaryOf(findings: Finding[]): { phase: Phase; reason?: string; message?: string } {
  const [ready, available, progressing, degraded, stalled] = [
    'Ready',
    'Available',
    'Progressing',
    'Degraded',
    'Stalled',
  ].map((type) => findings.find((finding) => finding.type === type));
  const as = (phase: Phase, from = ready): ReturnType<typeof summaryOf> => ({
    phase,
    reason: from?.reason,
    message: from?.message,
  });
  if (stalled?.holds) return as(available?.holds ? 'Degraded' : 'Failed');
  if (available?.reason === NEVER_LIVE) return as(progressing?.holds ? 'Creating' : 'Pending');
  if (progressing?.holds) return as('Upgrading');
  if (degraded?.holds) return as('Degraded', ready?.holds ? degraded : ready);
  return as(ready?.holds ? 'Running' : available?.holds ? 'Upgrading' : 'Degraded');
}

/** Where pods set the share, the weight is the one that their numbers really give. */
function weightOf(pass: Pass, { routing, traffic }: Candidate): number {
  if (!traffic || !isMixed(routing, traffic)) return traffic?.weight ?? 0;
  const live = liveSize(pass);
  const share = shareOf(routing, traffic, live);
  return share === 0 ? 0 : Math.round((100 * share) / (share + live));
}

function rolloutOf(pass: Pass, { waiting }: Release, findings: Finding[]): RolloutStatus | undefined {
  const { attempt, candidate, hold, accepted } = pass.ledger;
  const newest = newestNumber(pass);
  if (newest === 0) return undefined;
  if (!attempt && newest > accepted && newest !== hold?.rejected) return { revision: newest, state: 'Paused' };
  if (hold) {
    const isOver = !attempt && !findings.some(({ reason }) => reason === 'RollingBack');
    return { revision: hold.rejected, state: isOver ? 'RolledBack' : 'RollingBack' };
  }
  if (!attempt) return { revision: accepted, state: 'Complete' };
  const rollout = { revision: attempt.revision, state: waiting?.state ?? 'Progressing' };
  if (!candidate) return rollout;
  const steps = Math.max(1, plannedSteps(pass, candidate).length);
  const step = Math.min(candidate.step.index + 1, steps);
  const analysis = analysisObject(pass, candidate)?.metadata.name;
  return { ...rollout, step, steps, weight: weightOf(pass, candidate), analysis };
}

function versionOf(image: string): string {
  const [name = '', digest] = image.split('@');
  return /:([^:/]+)$/.exec(name)?.[1] ?? digest?.slice(0, 19) ?? 'latest';
}

export function statusOf(pass: Pass, release: Release, findings: Finding[]): ApplicationStatus {
  const { ledger, seen } = pass;
  const { name: app, generation } = seen.app.metadata;
  const accepted = maybeRevision(pass, ledger.accepted);
  const serviceName = accepted && ofMain(servicesOf(app, accepted.spec))[0]?.name;
  const [leading] = maybeRevision(pass, ledger.live)?.workloads.values() ?? [];
  const { value, refused } = ledger.command ?? {};
  return {
    observedGeneration: generation,
    conditions: conditionsFrom(findings, seen.app, seen.now),
    ...summaryOf(findings),
    deploymentName: MAIN in ledger.running ? trackName(app, ledger.track) : undefined,
    serviceName,
    currentRevision: ledger.live,
    latestRevision: newestNumber(pass) || seen.app.status?.latestRevision,
    currentVersion: leading?.image && versionOf(leading.image),
    lastUpdated: seen.app.status?.lastUpdated,
    rollout: rolloutOf(pass, release, findings),
    command: value === undefined ? undefined : { value, accepted: refused === undefined, message: refused },
    ...countsOf(pass, release.children, serviceName),
  };
}

/** On the Application as it was seen, so that a status never describes a spec that has since changed. */
export function statusWrites(pass: Pass, status: ApplicationStatus): Write[] {
  const { app, now } = pass.seen;
  const changes = statusPatch(app.status, status)?.status;
  if (!changes) return [];
  const isOnlyCounts = Object.keys(changes).every((field) => COUNTS.includes(field));
  if (isOnlyCounts && !reached(pass, Date.parse(status.lastUpdated ?? '1970') + COUNTS_INTERVAL)) return [];

  const [before, after] = [conditionOf(app, 'Stalled'), conditionOf({ status }, 'Stalled')];
  if (after?.status === 'True' && after.reason !== before?.reason) notify(pass, 'Warning', after.reason, after.message);
  const patch = { status: { ...changes, lastUpdated: timestampOf(now) } };
  return [{ verb: 'patch', resource: applications, subresource: 'status', target: exactly(app), patch }];
}
