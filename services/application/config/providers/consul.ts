/** Consul's key/value store, with blocking queries. */
import { OutsideError } from '#shared/outside/outside-error.ts';
import type { ProviderSettings } from '../settings.ts';
import {
  type Access,
  headerOf,
  jsonOf,
  malformed,
  MAX_ANSWER_BYTES,
  pathOf,
  type Provider,
  queryOf,
  type Reading,
} from './provider.ts';

export function consulProvider(
  { endpoint, secret }: Access,
  scope: Pick<ProviderSettings, 'dc' | 'partition' | 'ns'>,
): Provider {
  const scopeQuery = queryOf(scope);

  async function get(key: string, query: string, signal: AbortSignal): Promise<Reading> {
    const headers = { 'x-consul-token': (await secret.read()).get('token') };
    const path = `/v1/kv/${pathOf(key)}?${[query, scopeQuery].filter(Boolean).join('&')}`;
    const answer = await endpoint.send({ path, headers, signal }, MAX_ANSWER_BYTES);
    if (answer.status === 500 && answer.body.includes('No path to datacenter')) {
      throw new OutsideError("it has no path to the datacenter; check the provider's dc");
    }
    if (answer.status === 400 && (scope.ns ?? scope.partition) !== undefined) {
      throw new OutsideError('it answers 400; ns and partition need Consul Enterprise');
    }
    const index = headerOf(answer, 'x-consul-index');
    // A query on index 0 would not block.
    const cursor = index === '0' ? '1' : index;
    if (answer.status === 404 && cursor !== undefined) return { cursor };
    const [entry] = jsonOf(answer) as { ModifyIndex?: number; Value: string | null }[];
    if (entry?.ModifyIndex === undefined || cursor === undefined) throw malformed();
    return { value: Buffer.from(entry.Value ?? '', 'base64'), version: String(entry.ModifyIndex), cursor };
  }

  return {
    // By default a deposed leader may still answer, with an older value.
    read: (key, _known, signal) => get(key, 'consistent', signal),

    /** A return proves no change, and the index can go backwards: the next wait starts from whatever came back. */
    async waitForChange(key, known, signal) {
      const { version, cursor } = await get(key, queryOf({ index: known.cursor, wait: '55s' }), signal);
      return { changed: version !== known.version, cursor };
    },
  };
}
