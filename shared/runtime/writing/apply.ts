/** A forced server-side apply, and the repairs for the edits that make even that fail. */
import type { KubeClient, WriteOptions } from '#shared/kube/client.ts';
import { type ApiError, hasCode } from '#shared/kube/errors.ts';
import type { KubeObject, ManagedFieldsEntry, Manifest } from '#shared/kube/object.ts';
import type { Resource } from '#shared/kube/resources.ts';
import type { Target } from '../decision.ts';
import { takeOver } from './takeover.ts';

export interface ApplyCall {
  client: KubeClient;
  resource: Resource;
  object: Manifest;
  options: WriteOptions & { fieldManager: string };
}

/** No object has this version. */
export const NO_VERSION = '1';

/** Creates an absent object, and conflicts with a present one. */
export function applyNew(call: ApplyCall): Promise<KubeObject> {
  return send(call, { resourceVersion: NO_VERSION });
}

export async function applyOver(call: ApplyCall, target: Target): Promise<KubeObject> {
  let { resourceVersion } = target;
  const { uid } = target;
  try {
    return await send(call, { uid, resourceVersion });
  } catch (error) {
    if (!hasCode(error, 422)) throw error;
    const patch = withoutRollingUpdate(call.object, error);
    if (!patch) return applyAfterTakeover(call, target, error);
    const body = { ...patch, metadata: { uid, resourceVersion } };
    const patched = await call.client.patch(call.resource, target, body, call.options);
    resourceVersion &&= patched.metadata.resourceVersion;
  }
  return send(call, { uid, resourceVersion }).catch((error: unknown) => {
    if (!hasCode(error, 422)) throw error;
    return applyAfterTakeover(call, { ...target, resourceVersion }, error);
  });
}

function send({ client, resource, object, options }: ApplyCall, pin: Partial<Target>): Promise<KubeObject> {
  return client.apply(resource, { ...object, metadata: { ...object.metadata, ...pin } }, options);
}

/** The server fills in `rollingUpdate` for nobody, so no apply removes it, and no other strategy allows it. */
function withoutRollingUpdate(object: Manifest, error: ApiError): object | undefined {
  const spec = object.spec as Record<string, { type?: string; rollingUpdate?: object } | undefined> | undefined;
  for (const field of ['strategy', 'updateStrategy']) {
    const { type = 'RollingUpdate', rollingUpdate } = spec?.[field] ?? {};
    if (type === 'RollingUpdate' || rollingUpdate || !faultsOf(error).includes(`spec.${field}.rollingUpdate`)) continue;
    return { spec: { [field]: { type, rollingUpdate: null } } };
  }
  return undefined;
}

async function applyAfterTakeover(call: ApplyCall, target: Target, refusal: ApiError): Promise<KubeObject> {
  const { client, resource, object, options } = call;
  const faults = faultsOf(refusal);
  const current = faults.length > 0 ? await client.get(resource, target, options) : undefined;
  const managedFields = current && takeOver(current, object, { faults, manager: options.fieldManager });
  if (!managedFields || current.metadata.uid !== target.uid) throw refusal;
  const setOwners = async (owners: ManagedFieldsEntry[] | undefined, resourceVersion: string): Promise<string> => {
    const patch = { metadata: { resourceVersion, managedFields: owners } };
    return (await client.patch(resource, target, patch, options)).metadata.resourceVersion;
  };
  const resourceVersion = await setOwners(managedFields, target.resourceVersion ?? current.metadata.resourceVersion);
  try {
    return await send(call, { uid: target.uid, resourceVersion: target.resourceVersion && resourceVersion });
  } catch (error) {
    // The fault is in what we apply. Left with us, the others' fields would go at the next apply that succeeds.
    if (hasCode(error, 422)) await setOwners(current.metadata.managedFields, resourceVersion).catch(() => undefined);
    throw error;
  }
}

/** The invalid fields, but those that no change of owner could help. */
function faultsOf(error: ApiError): string[] {
  return (error.status.details?.causes ?? []).flatMap(({ field, message = '' }) =>
    field?.startsWith('spec') && !/immutable|updates to .* are forbidden/.test(message) ? field : [],
  );
}
