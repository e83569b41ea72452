/** Reads of single objects beside the queue, a few at a time, with the namespaces taking turns. */
import pLimit, { type LimitFunction } from 'p-limit';
import type { Address, KubeClient } from '#shared/kube/client.ts';
import { ApiError } from '#shared/kube/errors.ts';
import type { Resource } from '#shared/kube/resources.ts';
import { causeOf } from '#shared/outside/outside-error.ts';

const READ_TIMEOUT = 10_000;
/** After a restart every object in use is read, and the workers' writes should not queue behind them. */
const MAX_IN_FLIGHT = 4;

export class FairReads {
  readonly #client: Pick<KubeClient, 'get'>;
  readonly #inFlight = pLimit(MAX_IN_FLIGHT);
  /** A namespace has only a few reads in the common line, so its backlog is never ahead of another's read. */
  readonly #lines = new Map<string, { admit: LimitFunction; reads: number }>();

  constructor(client: Pick<KubeClient, 'get'>) {
    this.#client = client;
  }

  async get<T>(resource: Resource, address: Address): Promise<T | undefined> {
    const line = this.#lines.get(address.namespace) ?? { admit: pLimit(MAX_IN_FLIGHT), reads: 0 };
    const read = (): Promise<T | undefined> =>
      this.#client.get<T>(resource, address, { signal: AbortSignal.timeout(READ_TIMEOUT) });
    this.#lines.set(address.namespace, line);
    line.reads++;
    try {
      return await line.admit(() => this.#inFlight(read));
    } finally {
      if (--line.reads === 0) this.#lines.delete(address.namespace);
    }
  }
}

/** It quotes nothing of the answer, which may hold the object's content. */
export function whyUnread(error: unknown): string {
  return error instanceof ApiError ? `it answers ${error.code}` : causeOf(error);
}
