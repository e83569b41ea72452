/** The order of a release: `Before` workloads, new ones with the main one, changed ones, `After` ones, removals. */
import { rollsBack } from '#shared/api/application/rollback.ts';
import { MAIN } from '#shared/api/names.ts';
import type { Attempt } from '#shared/api/revision/ledger.ts';
import type { ReleasedWorkload, Revision } from '#shared/manifests/revision.ts';
import { completeAttempt } from './attempt.ts';
import { hasOutlivedCrash } from './drivers/crashes.ts';
import { enter, hasEntered } from './drivers/in-place.ts';
import { isReady, tendedWorkload, waitingForPods } from '../children/health.ts';
import { waitingForJob } from './drivers/job.ts';
import { maybeRevision, MOVED, type Pass, revisionAt, type Waiting, workloadIn } from './context.ts';
import { takeStep } from './steps.ts';
import { describe, type ChildPlan } from '../children/child-plan.ts';

interface Stage {
  enters: ReleasedWorkload[];
  awaits: ReleasedWorkload[];
}

const PAUSED: Waiting = { state: 'Paused', reason: 'Paused', message: 'spec.paused holds the release where it is' };

function stagesOf(pass: Pass, attempt: Attempt, target: Revision): Stage[] {
  const { ledger } = pass;
  const all = [...target.workloads.values()];
  const isMoving = ({ name }: ReleasedWorkload): boolean => attempt.moved.includes(name) || name in ledger.replacing;
  if (attempt.cause === 'Rollback') {
    const enters = all.filter((workload) => {
      const now = workloadIn(pass, ledger.running[workload.name], workload.name)?.workload;
      return rollsBack(workload) && (!now || rollsBack(now));
    });
    return [
      // Traffic goes back as soon as the main workload's pods can take it, whatever the others do.
      { enters, awaits: [] },
      // What was unwell before the release must not keep the rollback from ending.
      { enters: [], awaits: enters.filter(isMoving) },
    ];
  }
  const live = maybeRevision(pass, ledger.live);
  const singly = (stage: ReleasedWorkload['stage']): Stage[] =>
    all.filter((workload) => workload.stage === stage).map((workload) => ({ enters: [workload], awaits: [workload] }));
  const unstaged = all.filter(({ stage }) => stage === undefined);
  const first = unstaged.filter(({ name }) => name === MAIN || !live?.workloads.has(name));
  const changed = unstaged.filter((workload) => !first.includes(workload));
  // A main workload that is unwell and unchanged must not keep a fix to another from going out.
  const awaited = first.filter((workload) => workload.name !== MAIN || (isMoving(workload) && !ledger.candidate));
  return [
    ...singly('Before'),
    { enters: first, awaits: awaited },
    { enters: changed, awaits: unstaged },
    ...singly('After'),
  ];
}

/**
 * Pods wait for what they mount, and a later release also for its Services, routes and policies: if those are
 * refused, the last good release keeps serving. A rollback waits for nothing.
 */
function unmetPrerequisite({ ledger }: Pass, attempt: Attempt, children: ChildPlan[]): Waiting | undefined {
  if (attempt.cause === 'Rollback') return undefined;
  const roles = ledger.live === undefined ? ['input'] : ['input', 'traffic', 'network'];
  const unmet = children.filter(({ role, state }) => roles.includes(role) && ['Pending', 'Blocked'].includes(state));
  const problem = unmet.find(({ problem }) => problem)?.problem;
  if (problem) return { ...problem, stalled: true };
  return unmet[0] && { reason: 'Progressing', message: `writing ${describe(unmet[0].object)}` };
}

function awaitAll(pass: Pass, workloads: ReleasedWorkload[], children: ChildPlan[]): Waiting | undefined {
  const jobs = workloads
    .filter(({ type }) => type === 'Job')
    .flatMap(({ name }) => waitingForJob(pass, name, tendedWorkload(pass, children, name)) ?? []);
  const others = workloads
    .filter(({ type }) => type !== 'Job')
    .flatMap(({ name }) => tendedWorkload(pass, children, name) ?? []);
  const isUp = others.every((child) => isReady(pass.seen, child) && hasOutlivedCrash(pass, child));
  const pods = isUp ? undefined : waitingForPods(pass, others);
  // A Job at work stops the clock for all: the others may be waiting for it.
  const atWork = jobs.find(({ progress }) => progress === undefined);
  if (atWork && pods && !atWork.failure && !atWork.stalled) {
    return jobs.find(({ failure }) => failure) ?? { ...pods, progress: undefined };
  }
  return jobs.find(({ failure }) => failure) ?? atWork ?? jobs[0] ?? pods;
}

function runStage(pass: Pass, attempt: Attempt, { enters, awaits }: Stage, children: ChildPlan[]): Waiting | undefined {
  const revision = revisionAt(pass, attempt.revision);
  const outside = enters.filter((workload) => !hasEntered(pass, attempt, { revision, workload }));
  if (outside.length > 0) {
    const unmet = unmetPrerequisite(pass, attempt, children);
    return unmet ?? outside.map((workload) => enter(pass, attempt, { revision, workload }))[0];
  }
  const waiting = awaitAll(pass, awaits, children);
  if (waiting) return { ...waiting, progress: waiting.progress && [0, ...waiting.progress] };
  const { candidate } = pass.ledger;
  if (!candidate || !enters.some(({ name }) => name === MAIN)) return undefined;
  const step = takeStep(pass, attempt, candidate, children);
  return { ...step, progress: step.progress && [1 + candidate.step.index, ...step.progress] };
}

/** Takes the attempt one move further, or says what it waits for. */
export function advance(pass: Pass, attempt: Attempt, children: ChildPlan[]): Waiting {
  if (pass.seen.app.spec.paused && attempt.cause !== 'Rollback') return PAUSED;
  const stages = stagesOf(pass, attempt, revisionAt(pass, attempt.revision));
  for (const [index, stage] of stages.entries()) {
    const waiting = runStage(pass, attempt, stage, children);
    if (waiting) return { ...waiting, progress: waiting.progress && [index, ...waiting.progress] };
  }
  const unmet = unmetPrerequisite(pass, attempt, children);
  if (unmet) return unmet;
  completeAttempt(pass, attempt);
  return MOVED;
}
