/** A Job runs once for each change of its own fields. The ledger remembers that, since the Job may be deleted. */
import { Annotation } from '#shared/api/names.ts';
import type { Attempt, JobRun } from '#shared/api/revision/ledger.ts';
import { jobs } from '#shared/kube/resources.ts';
import { exactly, type Millis, targetOf } from '#shared/runtime/decision.ts';
import { workloadObject } from '#shared/manifests/controllers.ts';
import { jobHash } from '#shared/manifests/revision.ts';
import type { Child } from '../../observe/views/child.ts';
import { create } from '../../children/create.ts';
import { causeOf, podsOf } from '../../children/health.ts';
import { MOVED, objectOf, type Pass, reached, type Running, runningWorkloads, type Waiting } from '../context.ts';
import type { Observed } from '../../observe/observed.ts';
import { describe, existing, type Outcome, PENDING, SYNCED, type ChildPlan } from '../../children/child-plan.ts';

function isRun(job: Child | undefined, run: JobRun | undefined): job is Child {
  return run !== undefined && job?.metadata.annotations?.[Annotation.run] === run.id;
}

/** An init container or an earlier try does not count once no pod can go on: such a Job would never end. */
function isUnderWay(seen: Observed, job: Child): boolean {
  const pods = podsOf(seen, job);
  const unfinished = pods.filter(({ finished }) => !finished);
  if (unfinished.length > 0 && unfinished.every(({ stranded }) => stranded)) return false;
  return job.job?.started === true || pods.some(({ started }) => started);
}

const POD_WATCH_LAG: Millis = 10_000;

/** A Job fails once its pods have ended or been deleted, but their watch may be behind, and they hold the cause. */
function awaitsCauseUntil(seen: Observed, job: Child): Millis {
  const { outcome, endedAt } = job.job ?? {};
  if (outcome !== 'Failed' || endedAt === undefined) return 0;
  const isAhead = podsOf(seen, job).some(({ finished, stoppingSince }) => !finished && stoppingSince === undefined);
  return isAhead ? endedAt + POD_WATCH_LAG : 0;
}

/** It may be doing work. One whose pods cannot start is not, and a new spec may replace it. */
export function isAtWork(seen: Observed, job: Child): boolean {
  // Its failure is not in the ledger yet, so replacing it now would run it twice.
  if (seen.now < awaitsCauseUntil(seen, job)) return true;
  if (!job.job || job.job.outcome || job.job.suspended) return false;
  return isUnderWay(seen, job) || causeOf(seen, job) === undefined;
}

export function recordJobOutcomes(pass: Pass): void {
  // Also a Job that the spec has dropped is left alone until then, and needs a pass afterwards.
  for (const child of pass.seen.children.values()) reached(pass, awaitsCauseUntil(pass.seen, child));
  for (const { workload } of runningWorkloads(pass)) {
    const [run, job] = [pass.ledger.jobs[workload.name], objectOf(pass, workload)];
    if (!run || run.outcome || !isRun(job, run) || !job.job?.outcome) continue;
    if (!reached(pass, awaitsCauseUntil(pass.seen, job))) continue;
    run.outcome = job.job.outcome;
    if (run.outcome === 'Complete') continue;
    const cause = causeOf(pass.seen, job)?.message.replace(`${describe(job)}: `, '');
    const why = [job.job.message, cause].filter((part) => part).join('; ');
    run.failure = { attempt: pass.ledger.attempts, message: `${describe(job)} failed: ${why}` };
  }
}

function needsRun(pass: Pass, attempt: Attempt, { revision, workload }: Running): boolean {
  const run = pass.ledger.jobs[workload.name];
  if (!run || (run.failure && run.failure.attempt !== attempt.id)) return true;
  if (run.hash === jobHash(revision.spec, workload.name)) return false;
  if (workload.run !== 'Once') return true;
  const job = objectOf(pass, workload);
  return !run.outcome && job !== undefined && !isAtWork(pass.seen, job);
}

/** A run that goes on keeps its revision, whose config it uses, unless its pods cannot start on that. */
function needsOtherPods(pass: Pass, { revision, workload }: Running): boolean {
  const job = objectOf(pass, workload);
  const isStuck = job !== undefined && !pass.ledger.jobs[workload.name]?.outcome && !isAtWork(pass.seen, job);
  return isStuck && !job.job?.suspended && pass.ledger.running[workload.name] !== revision.number;
}

export function jobHasEntered(pass: Pass, attempt: Attempt, target: Running): boolean {
  if (needsRun(pass, attempt, target) || needsOtherPods(pass, target)) return false;
  const [running, run] = [pass.ledger.running[target.workload.name], pass.ledger.jobs[target.workload.name]];
  const exists = objectOf(pass, target.workload) !== undefined;
  return running === target.revision.number || (running !== undefined && !run?.outcome && exists);
}

export function enterJob(pass: Pass, attempt: Attempt, target: Running): Waiting {
  const { revision, workload } = target;
  if (needsRun(pass, attempt, target) || needsOtherPods(pass, target)) {
    const earlier = objectOf(pass, workload);
    if (earlier && isAtWork(pass.seen, earlier)) {
      return { reason: 'WaitingForJob', message: `an earlier run of ${describe(earlier)} has not finished` };
    }
    const hash = jobHash(revision.spec, workload.name);
    pass.ledger.jobs[workload.name] = { hash, id: `${hash}-${attempt.id}` };
  }
  pass.ledger.running[workload.name] = revision.number;
  return MOVED;
}

/** Undefined once it is complete. The deadline's clock runs only while its pods cannot start. */
export function waitingForJob(pass: Pass, name: string, child: ChildPlan | undefined): Waiting | undefined {
  const run = pass.ledger.jobs[name];
  if (run?.outcome === 'Complete' || !child) return undefined;
  const failure = run?.failure && { reason: 'JobFailed', message: run.failure.message };
  if (failure) return { ...failure, failure };
  if (child.problem) return { ...child.problem, stalled: true };
  const job = existing(pass.seen, child.object);
  const stuck = isRun(job, run) && !isUnderWay(pass.seen, job) ? causeOf(pass.seen, job) : undefined;
  if (stuck) return { ...stuck, progress: [0] };
  return { reason: 'WaitingForJob', message: `${describe(child.object)} has not finished` };
}

/** Nothing, if the run is over and its Job is gone. */
export function jobChild(pass: Pass, { revision, workload }: Running): ChildPlan[] {
  const { seen, ledger } = pass;
  const run = ledger.jobs[workload.name];
  const built = workloadObject(seen.app.metadata, revision.spec, workload, { track: ledger.track });
  if (!run || (run.outcome && !existing(seen, built))) return [];
  // A Job that its TTL deleted before its outcome was recorded would run again, so it gets its TTL afterwards.
  const { ttlSecondsAfterFinished, ...spec } = built.spec as { ttlSecondsAfterFinished?: number };
  const object = { ...built, metadata: { ...built.metadata, annotations: { [Annotation.run]: run.id } }, spec };
  const maintain = (job: Child): Outcome => {
    if (job.metadata.deletionTimestamp) return run.outcome ? SYNCED : PENDING;
    if (!isRun(job, run)) {
      return run.outcome ? SYNCED : { ...PENDING, writes: [{ verb: 'delete', resource: jobs, target: exactly(job) }] };
    }
    if (!run.outcome || job.job?.suspended) return SYNCED;
    // Restored from a backup, which holds no status, a Job that is not suspended runs again.
    const patch = { spec: { suspend: true, ttlSecondsAfterFinished } };
    return { ...PENDING, writes: [{ verb: 'patch', resource: jobs, target: targetOf(job), patch }] };
  };
  return [create(seen, { role: 'workload', resource: jobs, object, maintain })];
}
