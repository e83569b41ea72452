/** How many pods each workload has. Scale follows the spec as it is: it is never held back and never rolled back. */
import type { Autoscaling } from '#shared/api/application/types.ts';
import { MAIN } from '#shared/api/names.ts';
import type { Candidate } from '#shared/api/revision/ledger.ts';
import type { ReleasedWorkload } from '#shared/manifests/revision.ts';
import { replicasFor, type Size } from '../../children/apply.ts';
import { objectOf, type Pass, revisionAt, workloadIn } from '../context.ts';
import { isMixed, type PlannedStep, shareOf, stepsOf, SWITCH } from '../plan.ts';

export interface Scale {
  size?: Size;
  hpa?: Autoscaling;
}

function askedOf({ seen }: Pass, workload: ReleasedWorkload): { replicas?: number; hpa?: Autoscaling } {
  const { spec } = seen.app;
  if (workload.name === MAIN) return spec.image === undefined ? workload : spec;
  return spec.workloads?.find(({ name, type }) => name === workload.name && type === workload.type) ?? workload;
}

function atLeast(hpa: Autoscaling, floor: number): Autoscaling & { minReplicas: number } {
  return { ...hpa, minReplicas: Math.max(hpa.minReplicas ?? 1, Math.min(floor, hpa.maxReplicas)) };
}

/** For the main workload: its live track's. */
export function scaleOf(pass: Pass, workload: ReleasedWorkload): Scale {
  if (workload.type !== 'Deployment' && workload.type !== 'StatefulSet') return {};
  const { replicas, hpa: asked } = askedOf(pass, workload);
  if (!asked) return { size: { exact: replicas, floor: 0, initial: 1 } };
  const hpa = atLeast(asked, workload.name === MAIN ? (pass.ledger.candidate?.floor ?? 0) : 0);
  // An autoscaler never acts on a workload with no pods.
  return { hpa, size: { floor: 1, initial: hpa.minReplicas } };
}

export function liveSize(pass: Pass): number {
  const main = workloadIn(pass, pass.ledger.running[MAIN], MAIN)?.workload;
  const { size } = main ? scaleOf(pass, main) : {};
  return main && size ? replicasFor(size, objectOf(pass, main)) : 0;
}

export function plannedSteps(pass: Pass, candidate: Candidate): PlannedStep[] {
  return pass.ledger.attempt?.skipSteps ? [] : stepsOf(revisionAt(pass, candidate.revision).spec);
}

export function currentStep(pass: Pass, candidate: Candidate): PlannedStep {
  return plannedSteps(pass, candidate)[candidate.step.index] ?? SWITCH;
}

/** Enough for the step that it is at, and for the traffic that it still has from the step before. */
export function candidateSize(pass: Pass, candidate: Candidate): number {
  const shares = [currentStep(pass, candidate).traffic, candidate.traffic ?? { weight: 0 }];
  return Math.max(...shares.map((traffic) => shareOf(candidate.routing, traffic, liveSize(pass))));
}

export function candidateScale(pass: Pass, candidate: Candidate, main: ReleasedWorkload): Scale {
  const pods = candidateSize(pass, candidate);
  const { hpa } = askedOf(pass, main);
  if (!hpa) return { size: { exact: pods, floor: pods, initial: pods } };
  const floor = Math.max(1, Math.min(pods, hpa.maxReplicas));
  // Where pods set the share, more of them would take more than the step gives.
  const isPinned = isMixed(candidate.routing, currentStep(pass, candidate).traffic);
  const bounds = { minReplicas: floor, maxReplicas: isPinned ? floor : hpa.maxReplicas };
  return { hpa: { ...hpa, ...bounds }, size: { exact: isPinned ? floor : undefined, floor: pods, initial: pods } };
}
