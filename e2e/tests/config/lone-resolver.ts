/** The config resolver with no cluster around it, for what lies between it and a centre. Its watches stay empty. */
import { join } from 'node:path';
import { fastify, type FastifyInstance } from 'fastify';
import { pino } from 'pino';
import type { ConfigEntry } from '#shared/api/config.ts';
import type { Runtime } from '#shared/runtime/controller.ts';
import { Metrics } from '#shared/telemetry/metrics.ts';
import type { ConfigResolver, Resolution } from '../../../services/application/config/resolution.ts';
import { startConfigResolver } from '../../../services/application/config/resolver.ts';
import type { ProviderSettings } from '../../../services/application/config/settings.ts';
import { eventually } from '#e2e/cluster/wait.ts';
import { metricValue } from '#e2e/harness/operator-view.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import { scratchFolder, writeFiles } from './program.ts';
import { HOOK_KEY, type TestCentre } from './test-centre.ts';
import type { TestValkey } from './valkey.ts';

export interface LoneOptions extends Partial<ProviderSettings> {
  /** Laid over the centre's own. */
  secret?: Record<string, string>;
  redis?: Pick<TestValkey, 'url' | 'secret'>;
  /** 30 by default, so that a busy machine turns no hit into a miss. */
  redisTimeoutSeconds?: number;
}

/** An app with one entry. Like the controller, it looks again only when it is woken. */
export class Reader {
  /** Each outcome that differed from the one before: the variables or files, or the reason of a failure. */
  readonly history: unknown[] = [];
  latest: Resolution = { state: 'Pending' };
  readonly #look: () => Resolution | undefined;

  constructor(look: () => Resolution | undefined) {
    this.#look = look;
  }

  wake(): void {
    const latest = (this.latest = this.#look() ?? this.latest);
    if (latest.state === 'Pending') return;
    const outcome = latest.state === 'Resolved' ? latest.content.data : latest.reason;
    if (JSON.stringify(outcome) !== JSON.stringify(this.history.at(-1))) this.history.push(outcome);
  }

  /** Waits for this content, or for a failure with such a message. */
  async until(expected: Record<string, string> | RegExp): Promise<void> {
    const isMet = (): boolean =>
      expected instanceof RegExp
        ? this.latest.state === 'Failed' && expected.test(this.latest.message)
        : JSON.stringify(this.history.at(-1)) === JSON.stringify(expected);
    const what = expected instanceof RegExp ? String(expected) : JSON.stringify(expected);
    await eventually(what, isMet, { seconds: 60, explain: () => JSON.stringify(this.latest).slice(0, 1000) });
  }
}

/** The centre is the provider `central`. By default every namespace may read every key. */
export class LoneResolver {
  readonly resolver: ConfigResolver;
  readonly http: FastifyInstance = fastify();
  readonly secretFolder: string;
  logs = '';
  readonly #metrics = new Metrics();
  readonly #readers = new Map<string, Reader>();

  constructor(
    t: Scope,
    centre: TestCentre,
    { secret, redis, redisTimeoutSeconds = 30, ...settings }: LoneOptions = {},
  ) {
    const secretsPath = scratchFolder(t);
    this.secretFolder = join(secretsPath, 'central');
    writeFiles(this.secretFolder, { hookKey: HOOK_KEY, ...centre.secret, ...secret });
    writeFiles(join(secretsPath, 'redis'), redis?.secret ?? {});
    const shutdown = new AbortController();
    const runtime: Partial<Runtime> = {
      log: pino({ level: 'trace' }, { write: (line) => (this.logs += line) }),
      metrics: this.#metrics,
      http: this.http,
      signal: shutdown.signal,
      leading: true,
      watch: () => ({ installed: true, synced: true, get: () => undefined, byIndex: () => [], values: () => [] }),
      wake: (key) => this.#readers.get(key)?.wake(),
    };
    // A busy machine must not look like a slow centre.
    const defaults = { grants: [{ namespace: '*', prefix: '' }], timeoutSeconds: 30 };
    this.resolver = startConfigResolver(runtime as Runtime, {
      secretsPath,
      providers: [{ name: 'central', secretName: 'central', ...defaults, ...centre.settings, ...settings }],
      redis: redis && { url: redis.url, secretName: 'redis', timeoutSeconds: redisTimeoutSeconds },
    });
    t.teardown(() => {
      shutdown.abort();
      return this.resolver.stop();
    });
  }

  read(key: string, { namespace = 'shop', ...fields }: Partial<ConfigEntry> & { namespace?: string } = {}): Reader {
    const app = { namespace, name: `app-${this.#readers.size}` };
    const entry = { name: 'settings', source: { provider: 'central', key }, ...fields };
    const reader = new Reader(() => this.resolver.resolve(app, [entry]).get(entry.name));
    this.#readers.set(`${namespace}/${app.name}`, reader);
    reader.wake();
    return reader;
  }

  forgetAll(): void {
    for (const key of this.#readers.keys()) this.resolver.forget(key);
  }

  /** A hook with the right token. */
  async hint(keys?: string[]): Promise<void> {
    const headers = { authorization: `Bearer ${HOOK_KEY}` };
    await this.http.inject({ method: 'POST', url: '/hooks/config/central', headers, payload: { keys } });
  }

  async metric(name: string, labels?: string): Promise<number> {
    return metricValue(await this.#metrics.render(), name, labels);
  }
}
