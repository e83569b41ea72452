/** Keeps writes from tying an object to an owner that is on its way out: the garbage collector would delete it. */
import type { KubeClient } from '#shared/kube/client.ts';
import type { KubeObject, OwnerReference } from '#shared/kube/object.ts';
import type { CallOptions } from '#shared/kube/transport.ts';
import { addressOf, type Write } from '../decision.ts';
import type { Stores } from '../watching/stores.ts';
import { targetOfWrite } from './write.ts';

function ownersIn(write: Write): OwnerReference[] {
  if (write.verb === 'delete') return [];
  const body: { metadata?: { ownerReferences?: OwnerReference[] } } = 'object' in write ? write.object : write.patch;
  return body.metadata?.ownerReferences ?? [];
}

export function namesDyingOwner(write: Write, stores: Stores): boolean {
  const { namespace } = addressOf(write);
  return ownersIn(write).some(
    (owner) => stores.stored(owner, { namespace, name: owner.name })?.metadata.deletionTimestamp,
  );
}

/** The owners that a write adds to an object that exists. `seen` is that object as a store had it. */
export function adoptersIn(write: Write, seen: KubeObject | undefined): OwnerReference[] {
  if (!targetOfWrite(write)) return [];
  return ownersIn(write).filter(({ uid }) => !seen?.metadata.ownerReferences?.some((owner) => owner.uid === uid));
}

/**
 * Asks the API server. A deletion that orphans children can show in their watches before it does in the owner's, and
 * taking them back would have them deleted after all.
 */
export async function mayAdopt(
  { name, uid, ...kind }: OwnerReference,
  namespace: string,
  context: CallOptions & { client: KubeClient; stores: Stores },
): Promise<boolean> {
  const resource = context.stores.resourceOf(kind);
  if (!resource) return true;
  const owner = await context.client.get(resource, { namespace, name }, context);
  return owner?.metadata.uid === uid && owner.metadata.deletionTimestamp === undefined;
}
