/** Keeps a child as it should be by server-side apply. */
import { Annotation } from '#shared/api/names.ts';
import type { Manifest } from '#shared/kube/object.ts';
import { exactly, targetOf, type Write } from '#shared/runtime/decision.ts';
import { digest } from '#shared/manifests/digest.ts';
import { type Child, childOf } from '../observe/views/child.ts';
import { isOffered, keepingPortNames, remedyBeforeAdoption } from './adopt.ts';
import { ownsAll } from './drift.ts';
import { claimOn, disowning, isUnmanaged, ownedBy } from './ownership.ts';
import type { Observed } from '../observe/observed.ts';
import { describe, existing, keyFor, kindMissing, nameConflict, type Outcome, PENDING, SYNCED } from './child-plan.ts';
import { type ChildPlan, planOf, UNMANAGED, type Desired, writing } from './child-plan.ts';

/** Without `exact`, others scale the workload and we only keep it at `floor` or above. */
export interface Size {
  exact?: number;
  floor: number;
  initial: number;
}

export interface Applied extends Desired {
  size?: Size;
  /** For a Kind that can be adopted: whether the pods behind it are ready. */
  mayAdopt?: () => boolean;
  /** The last good version, which is kept up while the API server refuses this one. */
  fallback?: () => Manifest | undefined;
}

export function replicasFor({ exact, floor, initial }: Size, present: Child | undefined): number {
  return exact ?? Math.max(floor, present?.pods?.wanted ?? initial);
}

/** With its owner, and a hash by which the next reconcile knows that it is current. */
function stamped(observed: Observed, object: Manifest): { owned: Manifest; hash: string } {
  const metadata = { ...object.metadata, ownerReferences: [ownedBy(observed.app)] };
  const hash = digest({ ...object, metadata }, 16);
  const annotations = { ...metadata.annotations, [Annotation.applied]: hash };
  return { owned: { ...object, metadata: { ...metadata, annotations } }, hash };
}

function sized(object: Manifest, replicas: number | undefined): Manifest {
  return replicas === undefined ? object : { ...object, spec: { ...(object.spec as object), replicas } };
}

function update(observed: Observed, { resource, object, size }: Applied, present: Child): Outcome {
  const { owned, hash } = stamped(
    observed,
    isOffered(observed.app, present) ? keepingPortNames(object, present) : object,
  );
  const replicas = size && replicasFor(size, present);
  const isCurrent = present.metadata.annotations?.[Annotation.applied] === hash && ownsAll(present.owned, owned);
  if (isCurrent && (!size || replicas === present.pods?.wanted)) return SYNCED;
  // Replicas that another scales are applied as they are, which is only safe on the very version that was read.
  const over = size && size.exact === undefined ? exactly(present) : targetOf(present);
  const id = `apply ${keyFor(object)} ${hash} ${replicas ?? ''}`;
  return writing(observed, object, { verb: 'apply', resource, object: sized(owned, replicas), over, id });
}

/** A Service cannot gain or lose its cluster IP. */
function mustBeReplaced(object: Manifest, { service }: Child): boolean {
  return service !== undefined && service.headless !== ((object.spec as { clusterIP?: string }).clusterIP === 'None');
}

/** A release cannot be called live while pods that are left alone run something else. */
function leaveAlone(observed: Observed, { role, object }: Applied, present: Child): Outcome {
  const applied = present.metadata.annotations?.[Annotation.applied];
  if (role !== 'workload' || applied === undefined || applied === stamped(observed, object).hash) return UNMANAGED;
  const message = `${describe(object)} needs a change, and is unmanaged: remove its annotation ${Annotation.unmanaged}`;
  return { state: 'Blocked', writes: [], problem: { reason: 'Unmanaged', message } };
}

function outcomeGiven(observed: Observed, desired: Applied, present: Child): Outcome {
  const claim = claimOn(observed.app, present);
  if (claim === 'Predecessor' || present.metadata.deletionTimestamp) return PENDING;
  if (claim === 'Foreign') {
    if (!desired.mayAdopt) return nameConflict(desired.object, []);
    const remedy = remedyBeforeAdoption(observed.app, desired.object, present);
    if (remedy) return nameConflict(desired.object, [], remedy);
    return desired.mayAdopt() ? update(observed, desired, present) : { state: 'Adopting', writes: [] };
  }
  if (isUnmanaged(present)) return leaveAlone(observed, desired, present);
  if (claim === 'Orphan' && present.owned === undefined && present.metadata.annotations?.[Annotation.applied])
    return { state: 'Pending', writes: [disowning(desired.resource, present)] };
  if (!mustBeReplaced(desired.object, present) || isOffered(observed.app, present))
    return update(observed, desired, present);
  return { state: 'Pending', writes: [{ verb: 'delete', resource: desired.resource, target: targetOf(present) }] };
}

function outcomeOf(observed: Observed, desired: Applied): Outcome {
  const { resource, object, size } = desired;
  if (observed.missingKinds.has(resource.kind)) return kindMissing(resource);
  const present = existing(observed, object);
  if (present) return outcomeGiven(observed, desired, present);

  const { owned, hash } = stamped(observed, object);
  const replicas = size && replicasFor(size, undefined);
  const id = `create ${keyFor(object)} ${hash} ${replicas ?? ''}`;
  const create: Write & { id: string } = { verb: 'apply', resource, object: sized(owned, replicas), id };
  const refusal = observed.refusals.get(id);
  if (refusal?.kind !== 'Exists') return writing(observed, object, create);
  // It lacks our labels, so no watch shows it. Asking again is how we learn that it has changed or gone.
  const outcome = outcomeGiven(observed, desired, childOf(resource.kind, refusal.object));
  return { ...outcome, writes: [create, ...outcome.writes] };
}

export function apply(observed: Observed, desired: Applied): ChildPlan {
  const outcome = outcomeOf(observed, desired);
  const lastGood = outcome.problem?.reason === 'Refused' ? desired.fallback?.() : undefined;
  if (!lastGood) return planOf(desired, outcome);
  const { writes } = outcomeOf(observed, { ...desired, object: lastGood });
  const others = writes.filter(({ id }) => id === undefined || !outcome.writes.some((write) => write.id === id));
  return planOf(desired, { ...outcome, writes: [...others, ...outcome.writes] });
}
