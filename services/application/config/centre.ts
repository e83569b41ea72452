/** One declared provider: its grants, and its keys through the tiers of the cache. */
import { hash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { ConfigSource } from '#shared/api/config.ts';
import { HttpEndpoint } from '#shared/outside/http-endpoint.ts';
import { MountedSecret } from '#shared/outside/mounted-secret.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { FollowedKey, type KeyAccess, type Remembered } from './cache/followed-key.ts';
import { metered } from './cache/metered-provider.ts';
import type { RedisTier } from './cache/redis-tier.ts';
import { isGranted, isPlainKey } from './grants.ts';
import type { CentreFigures, ConfigMetrics } from './metrics.ts';
import { constant, failed, SharedByKey, type Subscription } from './origin.ts';
import { providerFor } from './providers/catalogue.ts';
import { type Provider, queryOf } from './providers/provider.ts';
import { DEFAULTS, type ProviderSettings } from './settings.ts';
import { resolveSource, subjectOf } from './source.ts';

const MAX_UNUSED_BYTES = 8 * 1024 * 1024;
const BYTES_PER_KEY = 1024;

export interface CentreSurroundings {
  secretsPath: string;
  redis?: RedisTier;
  metrics: ConfigMetrics;
  log: Logger;
}

export class Centre {
  readonly secret: MountedSecret;
  readonly #settings: ProviderSettings;
  readonly #surroundings: CentreSurroundings;
  readonly #endpoint: HttpEndpoint;
  readonly #provider: Provider;
  readonly #ttl: Millis;
  /** Keys in use are never evicted. The others wait in `#unused`, for an app that is deleted and made again. */
  readonly #inUse = new SharedByKey<FollowedKey>();
  readonly #unused = new LRUCache<string, Remembered>({
    maxSize: MAX_UNUSED_BYTES,
    sizeCalculation: ({ reading }) => BYTES_PER_KEY + (reading.value?.length ?? 0),
  });

  constructor(settings: ProviderSettings, surroundings: CentreSurroundings) {
    this.#settings = settings;
    this.#surroundings = surroundings;
    this.#ttl = (settings.ttlSeconds ?? DEFAULTS.ttlSeconds) * 1000;
    this.secret = new MountedSecret(surroundings.secretsPath, settings.secretName);
    this.#endpoint = new HttpEndpoint(settings.address, this.secret);
    const provider = providerFor(settings, { endpoint: this.#endpoint, secret: this.secret });
    this.#provider = metered(provider, settings, surroundings.metrics);
    surroundings.metrics.declare(settings.name);
  }

  /** The grants come first, so that a cache never answers for a namespace that the centre would not be asked for. */
  subscribe(namespace: string, source: ConfigSource, asFiles: boolean, wake: () => void): Subscription {
    const { key, provider } = source;
    if (!isPlainKey(key)) {
      const rule = "a segment is empty or only dots, has spaces at an end, or holds '%', ';' or a backslash";
      return constant(failed('ConfigForbidden', `${subjectOf(source)} is not a plain path: ${rule}`));
    }
    if (!isGranted(this.#settings.grants, namespace, key)) {
      const message = `the namespace ${namespace} has no grant for ${subjectOf(source)}; ask the administrator`;
      return constant(failed('ConfigForbidden', message));
    }
    const { thing, leave } = this.#inUse.join(key, wake, (wakeAll) => this.#follow(key, wakeAll));
    return {
      current: () => {
        const { kind } = thing.state;
        if (kind === 'Present' || kind === 'Absent') this.#surroundings.metrics.hits.inc({ provider, tier: 'memory' });
        return resolveSource(thing.state, source, asFiles);
      },
      end: leave,
    };
  }

  /** Reads these keys again, or with none given, all. A key that nobody uses is only forgotten. */
  hint(keys?: readonly string[]): void {
    if (!keys) this.#unused.clear();
    for (const key of keys ?? []) this.#unused.delete(key);
    for (const followed of keys?.map((key) => this.#inUse.get(key)) ?? this.#inUse.all()) followed?.hint();
  }

  figures(): CentreFigures {
    const keys = this.#inUse.all();
    let failingSince: Millis | undefined;
    for (const { state } of keys) {
      if (state.kind === 'Unreadable') failingSince = Math.min(state.since, failingSince ?? Infinity);
    }
    return { provider: this.#settings.name, keys: keys.length, failingSince };
  }

  async close(): Promise<void> {
    await this.#endpoint.close();
  }

  #follow(key: string, wakeAll: () => void): FollowedKey {
    const remembered = this.#unused.get(key);
    this.#unused.delete(key);
    const isFresh = remembered !== undefined && Date.now() - remembered.at < this.#ttl;
    // A watch reports a missed change only after the old value has started a release, so such a key is checked first.
    const isTrusted = isFresh && !this.#provider.waitForChange && remembered.reading.value !== undefined;
    return new FollowedKey(this.#accessTo(key, wakeAll, remembered), isTrusted ? remembered : undefined);
  }

  #accessTo(key: string, wakeAll: () => void, remembered?: Remembered): KeyAccess {
    const { name: provider, type, address, dc, partition, ns } = this.#settings;
    const { redis, metrics, log } = this.#surroundings;
    const { read, waitForChange } = this.#provider;
    // A version means nothing at another address.
    const place = [type, address, queryOf({ dc, partition, ns })].filter(Boolean).join(' ');
    const id = `${provider}:${hash('sha256', place).slice(0, 12)}:${key}`;
    return {
      ttl: this.#ttl,
      recall: async () => {
        const reading = remembered?.reading ?? (await redis?.get(id));
        if (reading) metrics.hits.inc({ provider, tier: remembered ? 'memory' : 'redis' });
        return reading;
      },
      read: async (known, signal) => {
        const reading = await read(key, known, signal);
        if (!reading.doubt) void redis?.set(id, reading);
        return reading;
      },
      wait: waitForChange && ((known, signal) => waitForChange(key, known, signal)),
      changed: () => {
        const state = this.#inUse.get(key)?.state;
        if (state?.kind === 'Unreadable') log.warn({ provider, key, cause: state.cause }, 'cannot read a config key');
        wakeAll();
      },
      released: (last) => this.#unused.set(key, last),
    };
  }
}
