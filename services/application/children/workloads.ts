/** The objects that run pods, as the ledger calls for them, with their autoscalers. */
import { cacheMetrics } from '#shared/api/kinds.ts';
import { Annotation, GROUP, MAIN } from '#shared/api/names.ts';
import type { Manifest, StringMap } from '#shared/kube/object.ts';
import { autoscalers } from '#shared/kube/resources.ts';
import { receives } from '#shared/manifests/attachments.ts';
import { WORKLOAD_RESOURCES, workloadObject } from '#shared/manifests/controllers.ts';
import { secretName, workloadName } from '#shared/manifests/names.ts';
import { autoscalerObject } from '#shared/manifests/policies.ts';
import { analysisObject } from '../release/gates/analysis.ts';
import { apply } from './apply.ts';
import { create } from './create.ts';
import { jobChild } from '../release/drivers/job.ts';
import { objectOf, type Pass, type Running, runningWorkloads, workloadIn } from '../release/context.ts';
import { candidateScale, type Scale, scaleOf } from '../release/drivers/sizes.ts';
import type { ChildPlan } from './child-plan.ts';

/** These are in no revision, so they restart no step and no rollback brings an old secret back. */
function stampsOf(pass: Pass, { revision, workload }: Running, track: string): StringMap {
  const { app, secret } = pass.seen;
  const stamps: StringMap = {};
  if (workload.type === 'CronJob') return stamps;
  const present = objectOf(pass, workload, track)?.stamps;
  for (const entry of revision.spec.secrets?.filter((entry) => receives(workload, entry)) ?? []) {
    const key = `secrets.${GROUP}/${entry.name}`;
    const watched = entry.onChange === 'Ignore' ? undefined : secret?.(secretName(app.metadata.name, entry));
    // New pods could not start without the Secret, so its absence must not replace the old ones.
    const stamp = watched?.digest ?? present?.[key];
    if (stamp !== undefined) stamps[key] = stamp;
  }
  const restartedAt = pass.ledger.restarts[workloadName(app.metadata.name, workload, track)];
  return restartedAt === undefined ? stamps : { ...stamps, [Annotation.restartedAt]: restartedAt };
}

function objectFor(pass: Pass, running: Running, track: string, paused = false): Manifest {
  const placement = { track, paused, stamps: stampsOf(pass, running, track) };
  return workloadObject(pass.seen.app.metadata, running.revision.spec, running.workload, placement);
}

function scaled(
  { seen }: Pass,
  running: Running,
  object: Manifest,
  scale: Scale,
  fallback?: () => Manifest,
): ChildPlan[] {
  const resource = WORKLOAD_RESOURCES[running.workload.type];
  const workload = apply(seen, { role: 'workload', resource, object, size: scale.size, fallback });
  // An autoscaler must not be aimed at a stranger's object.
  if (!scale.hpa || workload.problem?.reason === 'NameConflict') return [workload];
  const autoscaler = autoscalerObject(seen.app.metadata, object, scale.hpa);
  return [workload, apply(seen, { role: 'scale', resource: autoscalers, object: autoscaler })];
}

function runningChildren(pass: Pass, running: Running): ChildPlan[] {
  const { ledger, seen } = pass;
  const { name, type } = running.workload;
  if (type === 'Job') return jobChild(pass, running);
  const { attempt, track } = ledger;
  const before = workloadIn(pass, ledger.replacing[name], name);
  const halts =
    seen.app.spec.paused === true && attempt?.cause !== 'Rollback' && attempt?.moved.includes(name) === true;
  const object = objectFor(pass, running, track, halts && before !== undefined);
  return scaled(
    pass,
    running,
    object,
    scaleOf(pass, running.workload),
    before && (() => objectFor(pass, before, track)),
  );
}

function candidateChildren(pass: Pass): ChildPlan[] {
  const { candidate } = pass.ledger;
  const main = workloadIn(pass, candidate?.revision, MAIN);
  if (!candidate || !main) return [];
  const track = scaled(
    pass,
    main,
    objectFor(pass, main, candidate.track),
    candidateScale(pass, candidate, main.workload),
  );
  const object = analysisObject(pass, candidate);
  return object ? [...track, create(pass.seen, { role: 'analysis', resource: cacheMetrics, object })] : track;
}

export function workloadChildren(pass: Pass): ChildPlan[] {
  return [...runningWorkloads(pass).flatMap((running) => runningChildren(pass, running)), ...candidateChildren(pass)];
}
