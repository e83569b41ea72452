/** What every rule reads, and the lookups that most of them need. */
import { hasTracks } from '#shared/api/names.ts';
import { trackName, workloadName } from '#shared/manifests/names.ts';
import type { ReleasedWorkload, Revision } from '#shared/manifests/revision.ts';
import { deployments } from '#shared/kube/resources.ts';
import { childKey, type Observed } from '../observe/observed.ts';
import type { Child } from '../observe/views/child.ts';
import type { Revisions } from '../revisions/revisions.ts';
import { advance } from './advance.ts';
import type { Move, ReleaseState, Transition } from './machine.ts';

export interface Context {
  readonly observed: Observed;
  /** With the one that this reconcile creates. */
  readonly revisions: Revisions;
  readonly state: ReleaseState;
  /** How this reconcile got from the stored state to `state`. */
  readonly moves: readonly Move[];
}

export function withTransitions(context: Context, transitions: readonly Transition[]): Context {
  const moves = [...context.moves];
  let { state } = context;
  for (const transition of transitions) {
    const after = advance(state, transition);
    moves.push({ transition, before: state, after });
    state = after;
  }
  return { ...context, state, moves };
}

/** A workload as one revision has it. */
export interface WorkloadVersion {
  revision: Revision;
  workload: ReleasedWorkload;
}

export function workloadIn(context: Context, number: number | undefined, name: string): WorkloadVersion | undefined {
  const revision = context.revisions.find(number);
  const workload = revision?.workloads.get(name);
  return revision && workload && { revision, workload };
}

/** The version that the workload's object is built from. */
export function runningWorkload(context: Context, name: string): WorkloadVersion | undefined {
  return workloadIn(context, context.state.workloads.get(name)?.revision, name);
}

/** The version that it ran before, while pods of that are left. */
export function replacedWorkload(context: Context, name: string): WorkloadVersion | undefined {
  return workloadIn(context, context.state.workloads.get(name)?.replacing, name);
}

export function runningWorkloads(context: Context): WorkloadVersion[] {
  return [...context.state.workloads.keys()].flatMap((name) => runningWorkload(context, name) ?? []);
}

/** What the stable track runs. Undefined if the app has no main workload. */
export function stableWorkload(context: Context): WorkloadVersion | undefined {
  const name = context.state.workloads.keys().find(hasTracks);
  return name === undefined ? undefined : runningWorkload(context, name);
}

/** For a workload with tracks: the stable track's, unless another is given. */
export function objectOf(
  { observed, state }: Context,
  workload: ReleasedWorkload,
  track = state.tracks.stable,
): Child | undefined {
  return observed.children.get(childKey(workload.type, workloadName(observed.app.metadata.name, workload, track)));
}

export function deploymentOf({ observed }: Context, track: string): Child | undefined {
  return observed.children.get(childKey(deployments.kind, trackName(observed.app.metadata.name, track)));
}
