/** The six conditions, from what the pass has found. */
import { conditionOf, type Finding, holds, timestampOf } from '#shared/api/conditions.ts';
import { MAIN } from '#shared/api/names.ts';
import type { Cause, Hold } from '#shared/api/revision/ledger.ts';
import { PRE_STOP_SECONDS } from '#shared/manifests/pod-template.ts';
import type { Child } from '../observe/views/child.ts';
import { isDraining, whyDrainIsStuck } from '../release/drivers/drain.ts';
import { causeOf, isReady, joinCauses, podsOf, waitingForPods } from '../children/health.ts';
import type { Intake } from '../revisions/propose.ts';
import { maybeRevision, newestNumber, objectOf, type Pass, reached, runningWorkloads } from '../release/context.ts';
import type { Release } from '../release/next.ts';
import { describe, existing, type ChildPlan } from '../children/child-plan.ts';
import { deploymentOf } from '../release/drivers/tracks.ts';

/** Why the app is not Ready. */
interface Unready extends Cause {
  stalled?: boolean;
  /** Nothing is being rolled out. */
  idle?: boolean;
}

export const NEVER_LIVE = 'NeverLive';

function wasReady({ seen: { app } }: Pass): boolean {
  return holds(app, 'Ready') && conditionOf(app, 'Ready')?.observedGeneration === app.metadata.generation;
}

/** An old pod answers on the connections that it has until its preStop sleep ends. */
function oldPodsAnswer(pass: Pass): boolean {
  return runningWorkloads(pass).some(({ workload }) => {
    const object = workload.ports.length > 0 ? objectOf(pass, workload) : undefined;
    const pods = object?.pods ? podsOf(pass.seen, object) : [];
    // The time is in whole seconds.
    const answersUntil = pods.flatMap(({ stoppingSince }) => (stoppingSince ? [stoppingSince + 1000] : []));
    return answersUntil.some((time) => !reached(pass, time + PRE_STOP_SECONDS * 1000));
  });
}

/** Once Ready, a pod that is lost or added is not a release: the app stays Ready while each workload has one. */
function unreadyWorkloads(pass: Pass, children: ChildPlan[]): Unready | undefined {
  const workloads = children.filter(({ role }) => role === 'workload');
  const unready = workloads.filter((child) => {
    const pods = existing(pass.seen, child.object)?.pods;
    const stillServes = wasReady(pass) && pods && pods.updated >= pods.total && pods.ready > 0;
    return !stillServes && !isReady(pass.seen, child);
  });
  return unready.length > 0 ? { ...waitingForPods(pass, unready), idle: true } : undefined;
}

function rollingBack({ restored, message }: Hold): Unready {
  return { reason: 'RollingBack', message: `going back to revision ${restored}: ${message}` };
}

function duringAttempt({ ledger: { attempt, hold } }: Pass, { waiting }: Release): Unready | undefined {
  if (!attempt || !waiting) return undefined;
  if (attempt.stalled) return { ...attempt.stalled, stalled: true };
  if (hold && !waiting.stalled) return rollingBack(hold);
  return { ...waiting, idle: waiting.state === 'Paused' || waiting.state === 'AwaitingPromotion' };
}

function afterAttempt(pass: Pass, children: ChildPlan[]): Unready | undefined {
  const { hold, accepted } = pass.ledger;
  const newest = newestNumber(pass);
  if (newest > accepted && newest !== hold?.rejected) {
    return { reason: 'Paused', message: `revision ${newest} is released when spec.paused is cleared`, idle: true };
  }
  const wasHeld = conditionOf(pass.seen.app, 'Stalled')?.reason === 'RolledBack';
  const lingers = !wasReady(pass) && !wasHeld && oldPodsAnswer(pass);
  const stuck = whyDrainIsStuck(pass);
  if (stuck) return { ...stuck, stalled: true };
  if (lingers || isDraining(pass))
    return hold ? rollingBack(hold) : { reason: 'Draining', message: 'old pods are draining' };
  if (hold) {
    const message = `revision ${hold.rejected} was rolled back to ${hold.restored}: ${hold.message}`;
    return { reason: 'RolledBack', message, stalled: true };
  }
  const unwritten = children.find(({ state }) => state === 'Pending' || state === 'Adopting');
  if (unwritten?.state === 'Pending')
    return { reason: 'Progressing', message: `writing ${describe(unwritten.object)}` };
  const adopting = unwritten && `${describe(unwritten.object)} is taken over once our pods are ready`;
  return (
    unreadyWorkloads(pass, children) ?? (adopting ? { reason: 'Adopting', message: adopting, idle: true } : undefined)
  );
}

function whyNotReady(pass: Pass, { blocker }: Intake, release: Release): Unready | undefined {
  // What went wrong with an earlier spec must not fail one that has not been tried yet.
  if (blocker) return { ...blocker, idle: true };
  const problem = joinCauses(release.children.flatMap(({ problem }) => problem ?? []));
  if (problem) return { ...problem, stalled: true };
  return duringAttempt(pass, release) ?? afterAttempt(pass, release.children);
}

function longRunning(pass: Pass): (Child | undefined)[] {
  const running = runningWorkloads(pass).filter(({ workload: { type } }) => type !== 'Job' && type !== 'CronJob');
  return running.map(({ workload }) => objectOf(pass, workload));
}

function whyUnavailable(pass: Pass): Cause | undefined {
  const { live, running, track, candidate } = pass.ledger;
  if (live === undefined) return { reason: NEVER_LIVE, message: 'no revision has been live yet' };
  const serves = (object: Child | undefined): boolean =>
    !!object?.pods && (object.pods.ready > 0 || object.pods.wanted === 0);
  const tracks = [track, ...(candidate?.traffic?.weight ? [candidate.track] : [])];
  const isUp =
    MAIN in running ? tracks.some((one) => serves(deploymentOf(pass, one))) : longRunning(pass).every(serves);
  return isUp ? undefined : { reason: 'NoReadyPods', message: 'no pod is ready to serve' };
}

function configTrouble({ seen: { app, config } }: Pass): Cause | undefined {
  const failures = [...config.values()].filter((resolution) => resolution.state === 'Failed');
  const cause = joinCauses(failures);
  if (!cause) return undefined;
  // The resolver's own time starts again with the process.
  const known = holds(app, 'Degraded') ? / \(since (\S+)\)$/.exec(conditionOf(app, 'Degraded')?.message ?? '') : null;
  const since = known?.[1] ?? timestampOf(Math.min(...failures.map(({ since }) => since)));
  return { reason: cause.reason, message: `${cause.message} (since ${since})` };
}

/** The pods that run do not mind, but no new one could start. */
function missingSecrets(pass: Pass): Cause[] {
  const { secret } = pass.seen;
  const entries = maybeRevision(pass, pass.ledger.live)?.spec.secrets ?? [];
  return entries
    .flatMap(({ secretRef }) => (secret && secretRef && !secret(secretRef.name) ? [secretRef.name] : []))
    .map((name) => ({ reason: 'SecretMissing', message: `Secret ${name} does not exist, so no new pod can start` }));
}

function whyDegraded(pass: Pass): Cause | undefined {
  const short = longRunning(pass).filter((object) => object?.pods && object.pods.available < object.pods.wanted);
  const causes = short.flatMap((object) => (object && causeOf(pass.seen, object)) ?? []);
  return (
    configTrouble(pass) ??
    (pass.ledger.live === undefined ? undefined : joinCauses([...causes, ...missingSecrets(pass)]))
  );
}

function readyMessage({ ledger }: Pass, { queued }: Intake, children: ChildPlan[]): string {
  const unmanaged = children.filter(({ state }) => state === 'Unmanaged').map(({ object }) => describe(object));
  return [
    `revision ${ledger.live ?? 0} is live`,
    ...(unmanaged.length > 0 ? [`left alone as unmanaged: ${unmanaged.join(', ')}`] : []),
    ...(queued ? ['a change of config waits for other releases to finish'] : []),
  ].join('; ');
}

export function findingsOf(pass: Pass, intake: Intake, release: Release): Finding[] {
  const unready = whyNotReady(pass, intake, release);
  const unavailable = whyUnavailable(pass);
  const stalled = unready?.stalled === true;
  const degraded = whyDegraded(pass) ?? (stalled && !unavailable ? unready : undefined);
  const state = unready ?? { reason: 'Live', message: readyMessage(pass, intake, release.children) };
  const finding = (type: string, holds: boolean, { reason, message }: Cause): Finding => ({
    type,
    holds,
    reason,
    message,
  });
  const unless = (type: string, holds: boolean): Finding =>
    finding(type, holds, holds ? state : { reason: `Not${type}`, message: '' });
  return [
    finding('Ready', !unready, state),
    finding('Available', !unavailable, unavailable ?? { reason: 'Serving', message: '' }),
    unless('Progressing', !!unready && !stalled && !unready.idle),
    finding('Degraded', !!degraded, degraded ?? { reason: 'NotDegraded', message: '' }),
    unless('Reconciling', !!unready && !stalled),
    unless('Stalled', stalled),
  ];
}
