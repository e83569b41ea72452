/** How a workload's pods are doing, and why, in the pods' own terms. */
import type { Cause } from '#shared/api/conditions.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { type Child, trackOf, workloadOf } from '../observe/views/child.ts';
import type { Pod } from '../observe/views/pod.ts';
import type { PodCounts } from '../observe/views/workload.ts';
import type { Wait } from '../release/ruling.ts';
import type { Observed } from '../observe/observed.ts';
import { describe, existing, type ChildPlan } from './child-plan.ts';

/** Something that makes the app Degraded. With `from`, only if it lasts until then. */
export interface Trouble extends Cause {
  from?: Millis;
}

const placeOf = (object: Pod | Child): string => `${workloadOf(object) ?? ''}/${trackOf(object) ?? ''}`;

/** Grouped once for each reconcile, since every workload asks for its own. */
const podGroups = new WeakMap<Observed['pods'], Map<string, Pod[]>>();

function groupPods(pods: Observed['pods']): Map<string, Pod[]> {
  const groups = Map.groupBy(pods, placeOf);
  for (const pod of pods) {
    for (const { uid } of pod.metadata.ownerReferences ?? []) {
      if (!groups.get(uid)?.push(pod)) groups.set(uid, [pod]);
    }
  }
  podGroups.set(pods, groups);
  return groups;
}

/** A Job's pods are those that it owns, since its runs share their labels. */
export function podsOf({ pods }: Observed, object: Child): readonly Pod[] {
  const groups = podGroups.get(pods) ?? groupPods(pods);
  return groups.get(object.job ? object.metadata.uid : placeOf(object)) ?? [];
}

function problemOf(observed: Observed, pod: Pod): Cause | undefined {
  const mount = pod.started ? undefined : observed.warnings.get(pod.metadata.uid);
  return pod.problem ?? (mount === undefined ? undefined : { reason: 'FailedMount', message: mount });
}

/** With `evenIfReady`, a pod that is up again after a crash counts too. */
export function causeOf(observed: Observed, object: Child, evenIfReady = false): Cause | undefined {
  const pods = podsOf(observed, object).filter(({ stoppingSince }) => stoppingSince === undefined);
  const problems = pods.filter(({ ready }) => evenIfReady || !ready).flatMap((pod) => problemOf(observed, pod) ?? []);
  const lacksPods = object.pods ? object.pods.updated < object.pods.wanted : pods.length === 0;
  const refusal = object.pods?.failure ?? (lacksPods ? observed.warnings.get(object.metadata.uid) : undefined);
  const all = refusal === undefined ? problems : [...problems, { reason: 'FailedCreate', message: refusal }];
  // One of each reason, sorted, so that the message does not depend on the order of the pods.
  const sorted = all.toSorted((one, other) => (one.reason + one.message).localeCompare(other.reason + other.message));
  const cause = joinCauses([...new Map(sorted.map((one) => [one.reason, one])).values()]);
  return cause && { reason: cause.reason, message: `${describe(object)}: ${cause.message}` };
}

export function hasNoOldPods({ current, updated, total }: PodCounts): boolean {
  return current && updated >= total;
}

/** The fewest of the available pods that can have the new template. */
export function newAndAvailable({ current, available, total, updated }: PodCounts): number {
  return current ? Math.max(0, available - (total - updated)) : 0;
}

export function isWritten({ state }: ChildPlan): boolean {
  return state === 'Synced' || state === 'Unmanaged';
}

export function isReady(observed: Observed, child: ChildPlan): boolean {
  const pods = existing(observed, child.object)?.pods;
  return isWritten(child) && (!pods || (hasNoOldPods(pods) && pods.available >= pods.wanted));
}

export function joinCauses(causes: Cause[]): Cause | undefined {
  const [first] = causes;
  const shown = causes.slice(0, 5).map(({ message }) => message);
  const rest = causes.length > shown.length ? [`and ${causes.length - shown.length} more`] : [];
  return first && { reason: first.reason, message: [...shown, ...rest].join('; ') };
}

/** For workloads of which at least one is not ready. The message holds no count, so that it seldom changes. */
export function waitForPods(observed: Observed, children: readonly ChildPlan[]): Wait {
  const problem = children.find(({ problem }) => problem)?.problem;
  if (problem) return { ...problem, stalled: true };
  const unready = children.filter((child) => !isReady(observed, child));
  const awaited = unready.length > 0 ? unready : children;
  const objects = awaited.flatMap(({ object }) => existing(observed, object) ?? []);
  const names = awaited.map(({ object }) => describe(object));
  const words = [`the pods of ${names.join(', ')} are not ready`, ...awaited.flatMap(({ remark }) => remark ?? [])];
  const usual = { reason: 'WaitingForPods', message: words.join('; '), passing: true };
  const counts = children.filter(isWritten).flatMap(({ object }) => existing(observed, object)?.pods ?? []);
  const pods = counts.reduce((sum, one) => sum + newAndAvailable(one), 0);
  return {
    ...(joinCauses(objects.flatMap((object) => causeOf(observed, object, true) ?? [])) ?? usual),
    progress: { stage: 0, step: 0, pods },
  };
}

/** `track` counts only for a workload that has tracks. */
export function planOfWorkload(children: readonly ChildPlan[], name: string, track: string): ChildPlan | undefined {
  return children.find(
    ({ role, object }) => role === 'workload' && workloadOf(object) === name && (trackOf(object) ?? track) === track,
  );
}
