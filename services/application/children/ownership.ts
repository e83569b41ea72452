/** Whose an object is. */
import { applications } from '#shared/api/kinds.ts';
import { Annotation, Label, OPERATOR } from '#shared/api/names.ts';
import type { KubeObject, OwnerReference } from '#shared/kube/object.ts';
import type { Resource } from '#shared/kube/resources.ts';
import { exactly, FIELD_MANAGER, type Patch } from '#shared/runtime/decision.ts';

/** An `Orphan` has the app's labels and no owner. A `Predecessor` is left from a deleted Application of this name. */
export type Claim = 'Ours' | 'Orphan' | 'Predecessor' | 'Foreign';

export function claimOn(app: KubeObject, { metadata }: KubeObject): Claim {
  const { name, uid } = app.metadata;
  const owner = metadata.ownerReferences?.find(({ controller }) => controller);
  if (owner?.uid === uid) return 'Ours';
  if (owner) return owner.kind === applications.kind && owner.name === name ? 'Predecessor' : 'Foreign';
  const { labels } = metadata;
  return labels?.[Label.name] === name && labels[Label.managedBy] === OPERATOR ? 'Orphan' : 'Foreign';
}

export function isUnmanaged({ metadata }: KubeObject): boolean {
  return metadata.annotations?.[Annotation.unmanaged] === 'true';
}

/** Without `blockOwnerDeletion`, which needs write access to the owner's finalizers. */
export function ownedBy({ metadata: { name, uid } }: KubeObject): OwnerReference {
  return { apiVersion: applications.apiVersion, kind: applications.kind, name, uid, controller: true };
}

export function ownersWith(app: KubeObject, orphan: KubeObject): OwnerReference[] {
  return [...(orphan.metadata.ownerReferences ?? []), ownedBy(app)];
}

export function adoption(app: KubeObject, resource: Resource, orphan: KubeObject): Patch {
  const patch = { metadata: { ownerReferences: ownersWith(app, orphan) } };
  return { verb: 'patch', resource, target: exactly(orphan), patch };
}

/**
 * Whoever restored a child from a backup owns all its fields, and no apply of ours could ever remove one.
 * This leaves them to nobody. The server ignores an empty list of managers, so we keep one annotation.
 */
export function disowning(resource: Resource, restored: KubeObject): Patch {
  const fieldsV1 = { 'f:metadata': { 'f:annotations': { [`f:${Annotation.applied}`]: {} } } };
  const { apiVersion } = resource;
  const managedFields = [{ manager: FIELD_MANAGER, operation: 'Apply', apiVersion, fieldsType: 'FieldsV1', fieldsV1 }];
  return { verb: 'patch', resource, target: exactly(restored), patch: { metadata: { managedFields } } };
}
