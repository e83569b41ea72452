/** Takes a candidate through one step: pods, then endpoints, then traffic, then the hold and the verdict. */
import { MAIN } from '#shared/api/names.ts';
import type { Attempt, Candidate } from '#shared/api/revision/ledger.ts';
import { same } from '#shared/kube/json.ts';
import { trackName } from '#shared/manifests/names.ts';
import { awaitVerdict, keepFigures } from './gates/analysis.ts';
import { hasNoOldPods, isWritten, tendedWorkload, waitingForPods } from '../children/health.ts';
import { MOVED, notify, type Pass, reached, type Waiting } from './context.ts';
import { isRouter, type PlannedStep, PROXY_LAG, SWITCH } from './plan.ts';
import { amendRecord } from '../revisions/records.ts';
import { candidateSize, currentStep } from './drivers/sizes.ts';
import { describe, type ChildPlan } from '../children/child-plan.ts';
import { traceStep } from '../status/trace.ts';
import { deploymentOf, promoteCandidate } from './drivers/tracks.ts';

function progressing(message: string): Waiting {
  return { reason: 'Progressing', message };
}

/** A router fails every request that it sends to an empty backend. This holds even while the release is paused. */
export function takeTrafficOffEmptyCandidate(pass: Pass): void {
  const { candidate } = pass.ledger;
  if (!candidate?.traffic || (deploymentOf(pass, candidate.track)?.pods?.ready ?? 0) > 0) return;
  const { index, startedAt, passed } = candidate.step;
  candidate.traffic = undefined;
  candidate.step = { index, startedAt, passed };
}

function awaitPods(pass: Pass, candidate: Candidate, children: ChildPlan[]): Waiting | undefined {
  const { step } = candidate;
  const needed = candidateSize(pass, candidate);
  if (needed === 0) return { reason: 'ScaledToZero', message: 'the release goes on when the app is scaled up' };
  const child = tendedWorkload(pass, children, MAIN, candidate.track);
  const pods = deploymentOf(pass, candidate.track)?.pods;
  const available = pods?.available ?? 0;
  // Losing a pod starts the hold again, or a candidate that flaps could pass while it is up. Scaling does not.
  if (step.held && available < Math.min(step.held.pods, needed)) step.held = undefined;
  const isUpToDate = candidate.traffic !== undefined || (pods !== undefined && hasNoOldPods(pods));
  if (!child || (isWritten(child) && isUpToDate && available >= needed)) {
    if (step.held) step.held.pods = needed;
    return undefined;
  }
  if (step.servedAt === undefined) step.readyAt = undefined;
  return waitingForPods(pass, [child]);
}

function awaitWrittenTraffic(children: ChildPlan[]): Waiting | undefined {
  const child = children.find(({ role, state }) => role === 'traffic' && state !== 'Synced');
  if (child?.problem) return { ...child.problem, stalled: true };
  if (child?.state !== 'Unmanaged') return child && progressing(`writing ${describe(child.object)}`);
  const message = `${describe(child.object)} is annotated as unmanaged, so traffic cannot be moved`;
  return { reason: 'Unmanaged', message, stalled: true };
}

function serve(pass: Pass, candidate: Candidate, planned: PlannedStep, children: ChildPlan[]): Waiting | undefined {
  const { step, routing, traffic } = candidate;
  const unwritten = awaitWrittenTraffic(children);
  if (unwritten) return unwritten;
  if (same(traffic, planned.traffic)) {
    step.servedAt ??= pass.seen.now;
    return undefined;
  }
  if (isRouter(routing) && planned.traffic.weight > (traffic?.weight ?? -1)) {
    const settling = progressing("the proxies are learning of the candidate's endpoints");
    if (!pass.seen.reachableTracks.has(candidate.track)) return settling;
    if (!reached(pass, (step.readyAt ??= pass.seen.now) + PROXY_LAG)) return settling;
  }
  candidate.traffic = planned.traffic;
  step.servedAt = step.held = step.undecidedSince = undefined;
  if (planned !== SWITCH) {
    amendRecord(pass, candidate.revision, { step: step.index + 1 });
    const message = `revision ${candidate.revision} is at step ${step.index + 1}, weight ${planned.traffic.weight}`;
    notify(pass, 'Normal', 'StepReached', message);
  }
  return MOVED;
}

function awaitPass(pass: Pass, candidate: Candidate, planned: PlannedStep): Waiting | undefined {
  const { step, revision } = candidate;
  if (step.passed && planned !== SWITCH) return undefined;
  step.held ??= { since: pass.seen.now, pods: candidateSize(pass, candidate) };
  const isHeld = reached(pass, step.held.since + planned.hold);
  const verdict = planned.analysed ? awaitVerdict(pass, candidate) : undefined;
  if (verdict?.failure) return verdict;
  if (planned === SWITCH && !isHeld) {
    return { state: 'Promoting', reason: 'Promoting', message: `all traffic is moving to revision ${revision}` };
  }
  const holding = progressing(`step ${step.index + 1} is being held`);
  if (!isHeld) return planned.analysed ? { ...holding, state: 'Analysing', reason: 'Analysing' } : holding;
  const message = `revision ${revision} waits at step ${step.index + 1} for the command "promote ${revision}"`;
  return planned.manual ? { state: 'AwaitingPromotion', reason: 'AwaitingPromotion', message } : verdict;
}

export function takeStep(pass: Pass, attempt: Attempt, candidate: Candidate, children: ChildPlan[]): Waiting {
  const planned = currentStep(pass, candidate);
  const waiting =
    awaitPods(pass, candidate, children) ??
    serve(pass, candidate, planned, children) ??
    awaitPass(pass, candidate, planned);
  if (waiting) return waiting;

  traceStep(pass, attempt, candidate.step, planned.traffic.weight);
  if (planned === SWITCH) {
    const name = trackName(pass.seen.app.metadata.name, candidate.track);
    notify(pass, 'Normal', 'Promoted', `Deployment ${name} serves revision ${candidate.revision}`);
    promoteCandidate(pass, attempt, candidate);
  } else {
    keepFigures(pass, candidate);
    candidate.step = { index: candidate.step.index + 1, startedAt: pass.seen.now };
  }
  return MOVED;
}
