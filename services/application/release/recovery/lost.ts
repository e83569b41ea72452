/** Someone has deleted the revision that the pods run, and the spec asks for other pods. */
import type { Cause } from '#shared/api/conditions.ts';
import { Annotation } from '#shared/api/names.ts';
import { same } from '#shared/kube/json.ts';
import type { ReleasedWorkload } from '#shared/manifests/revision.ts';
import { runsToCompletion } from '#shared/manifests/workloads.ts';
import { describe } from '../../children/child-plan.ts';
import { claimOn } from '../../children/ownership.ts';
import { templateDigestOf } from '../../children/workloads.ts';
import type { Child } from '../../observe/views/child.ts';
import { type Context, objectOf } from '../context.ts';
import { attemptOf } from '../machine.ts';

function runs({ metadata, images }: Child, workload: ReleasedWorkload): boolean {
  if (!images) return metadata.annotations?.[Annotation.template] === templateDigestOf(workload);
  return same(
    images,
    workload.template.spec?.containers.map(({ image }) => image),
  );
}

/**
 * There is nothing to take steps beside and nothing to go back to, but this is no first install. So every child stays
 * as it is until the spec asks for the pods that run, or a command says to replace them.
 */
export function whyRecordIsLost(context: Context): Cause | undefined {
  const { observed, revisions, state } = context;
  const revision = revisions.find(state.accepted);
  if (!revision || state.live !== undefined || attemptOf(state)?.skipsSteps) return undefined;
  for (const workload of revision.workloads.values()) {
    if (runsToCompletion(workload) || state.workloads.get(workload.name)?.revision !== undefined) continue;
    const object = objectOf(context, workload);
    const applied = object?.metadata.annotations?.[Annotation.applied];
    const isOurs = object && applied !== undefined && ['Ours', 'Orphan'].includes(claimOn(observed.app, object));
    if (!isOurs || runs(object, workload)) continue;
    const way = state.release.is === 'Idle' ? `rollback ${revision.number}` : `promote-full ${revision.number}`;
    const message =
      `the revision that ${describe(object)} runs was deleted, so a release could take no steps and could not be ` +
      `undone: put back the spec that it runs, or replace its pods: give the command "${way}" in the annotation ` +
      Annotation.command;
    return { reason: 'RecordLost', message };
  }
  return undefined;
}
