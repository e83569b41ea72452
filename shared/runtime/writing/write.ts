/** Makes one write, and says what the API server's answer means. */
import type { KubeClient } from '#shared/kube/client.ts';
import { ApiError, hasCode } from '#shared/kube/errors.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import type { CallOptions } from '#shared/kube/transport.ts';
import { applyNew, applyOver } from './apply.ts';
import { addressOf, FIELD_MANAGER, type Refusal, type Target, type Write } from '../decision.ts';

export type Answer =
  | { kind: 'Written'; object: KubeObject }
  | { kind: 'Deleted'; target: Target }
  /** The object is no longer the one that was seen. */
  | { kind: 'Conflict'; target: Target }
  | Refusal;

/** Undefined for a write that creates. */
export function targetOfWrite(write: Write): Target | undefined {
  if (write.verb === 'create') return undefined;
  return write.verb === 'apply' ? write.over : write.target;
}

export function describe(write: Write): string {
  const part = write.verb === 'patch' && write.subresource ? `/${write.subresource}` : '';
  return `${write.verb} ${write.resource.kind} ${addressOf(write).name}${part}`;
}

/** Throws what may clear up by itself: a lost connection, an overloaded or failing server. */
export async function send(client: KubeClient, write: Write, options: CallOptions): Promise<Answer> {
  try {
    return await call(client, write, options);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (isFromAdmission(error)) return { kind: 'Rejected', message: error.message };
    const target = targetOfWrite(write);
    if (target && isConflict(error, target)) return { kind: 'Conflict', target };
    if (target && hasCode(error, 409)) throw error;
    // A create also conflicts when a quota is being counted, and then there is no such object.
    const refusal = hasCode(error, 409) ? await findExisting(client, write, options) : rejectionOf(error);
    if (refusal) return refusal;
    throw error;
  }
}

export async function findExisting(
  client: KubeClient,
  write: Write,
  options: CallOptions,
): Promise<Refusal | undefined> {
  const found = await client.get<KubeObject & Record<string, unknown>>(write.resource, addressOf(write), options);
  if (!found) return undefined;
  const { data, stringData, binaryData, ...object } = found;
  return { kind: 'Exists', object };
}

async function call(client: KubeClient, write: Write, callOptions: CallOptions): Promise<Answer> {
  const { resource } = write;
  const options = { ...callOptions, fieldManager: FIELD_MANAGER };
  const written = (object: KubeObject): Answer => ({ kind: 'Written', object });
  switch (write.verb) {
    case 'create':
      return written(await client.create(resource, write.object, options));
    case 'apply': {
      const apply = { client, resource, object: write.object, options };
      return written(await (write.over ? applyOver(apply, write.over) : applyNew(apply)));
    }
    case 'patch': {
      const { target, patch, subresource } = write;
      const { uid, resourceVersion } = target;
      const metadata = { ...(patch as { metadata?: object }).metadata, uid, resourceVersion };
      return written(await client.patch(resource, target, { ...patch, metadata }, { ...options, subresource }));
    }
    case 'delete':
      await client.delete(resource, write.target, options);
      return { kind: 'Deleted', target: write.target };
  }
}

/** A repair can lose a race of its own. That says nothing of a target that names no version, and is simply retried. */
function isConflict(error: ApiError, target: Target): boolean {
  if (error.code === 409) return target.resourceVersion !== undefined || !error.message.includes('has been modified');
  if (error.code === 404) return !error.kindIsMissing;
  return error.code === 422 && (error.status.details?.causes ?? []).some(({ field }) => field === 'metadata.uid');
}

/** A webhook that is down refuses all that it should check. It may only be restarting. */
export function isWebhookDown(message: string): boolean {
  return message.includes('failed calling webhook');
}

/** A webhook or a policy chooses its own status code. */
function isFromAdmission({ message }: ApiError): boolean {
  return /denied (the )?request/.test(message) || isWebhookDown(message);
}

/** An apply that does not fit the Kind's schema, or an object too large to store, is answered with a 500. */
const PERMANENT_FAULTS = [
  'failed to create typed patch object',
  'failed to create manager for existing fields',
  'etcdserver: request is too large',
  'trying to send message larger than max',
];

function rejectionOf({ code, message }: ApiError): Refusal | undefined {
  const isFinal =
    [400, 403, 404, 413, 415, 422].includes(code) || PERMANENT_FAULTS.some((words) => message.includes(words));
  return isFinal ? { kind: 'Rejected', message } : undefined;
}
