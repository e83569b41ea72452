/** Resolves `config[]` entries beside the queue: a reconcile gets what is known now, and its key is woken by news. */
import type { ConfigEntry } from '#shared/api/config.ts';
import { same } from '#shared/kube/json.ts';
import { keyOf } from '#shared/kube/object.ts';
import type { Runtime } from '#shared/runtime/controller.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { Allowance } from './allowance.ts';
import { RedisTier } from './cache/redis-tier.ts';
import { Centre } from './centre.ts';
import { checkProviders } from './check-settings.ts';
import { ConfigMaps } from './config-maps.ts';
import { checked } from './content.ts';
import { serveHooks } from './hooks/route.ts';
import { ConfigMetrics } from './metrics.ts';
import { constant, failed, PENDING, resolutionOf, type Subscription } from './origin.ts';
import type { ConfigResolver, Resolution } from './resolution.ts';
import { type ConfigSettings, DEFAULTS } from './settings.ts';

interface Use {
  entry: ConfigEntry;
  subscription: Subscription;
  last?: Resolution;
}

/** After this long a reconcile parses no more documents, and leaves the rest to the app's next turn in the queue. */
const PARSING_TIME: Millis = 50;

/** Call during the service's set-up: it adds watches and a route. */
export function startConfigResolver(runtime: Runtime, settings: ConfigSettings = {}): ConfigResolver {
  const { providers = [], secretsPath = DEFAULTS.secretsPath } = settings;
  const { log } = runtime;
  checkProviders(providers);
  const centres = new Map<string, Centre>();
  const metrics = new ConfigMetrics(runtime.metrics, () => Array.from(centres.values(), (centre) => centre.figures()));
  const redis = settings.redis && new RedisTier(settings.redis, { secretsPath, errors: metrics.redisErrors, log });
  for (const provider of providers)
    centres.set(provider.name, new Centre(provider, { secretsPath, redis, metrics, log }));
  if (centres.size > 0) serveHooks(runtime, centres, metrics);
  const configMaps = new ConfigMaps(runtime);
  const usesByApp = new Map<string, Use[]>();

  function subscribe(app: { namespace: string; name: string }, entry: ConfigEntry): Subscription {
    const { namespace } = app;
    const { source, configMapRef, data = {} } = entry;
    const asFiles = entry.mountPath !== undefined;
    const key = keyOf(app);
    const wake = (): void => {
      runtime.wake(key);
    };
    if (configMapRef) return configMaps.subscribe({ namespace, name: configMapRef.name }, asFiles, wake);
    if (source) return centres.get(source.provider)?.subscribe(namespace, source, asFiles, wake) ?? unknown(source);
    const texts = Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
    return constant(resolutionOf('its data', () => ({ content: checked({ data: texts }, asFiles) })));
  }

  function unknown({ provider }: { provider: string }): Subscription {
    const declared = centres.size > 0 ? `it has ${[...centres.keys()].join(', ')}` : 'it has none';
    return constant(failed('ConfigProviderUnknown', `the operator has no provider ${provider}; ${declared}`));
  }

  /** The new uses have begun by now, so a key that stays in use is never let go in between. */
  function replaceUses(key: string, uses: Use[]): void {
    for (const use of usesByApp.get(key) ?? []) if (!uses.includes(use)) use.subscription.end?.();
    if (uses.length > 0) usesByApp.set(key, uses);
    else usesByApp.delete(key);
  }

  /** A document is parsed when it is first asked for, so each reconcile gets further than the last. */
  function resolutionsOf(key: string, uses: readonly Use[]): Map<string, Resolution> {
    const resolutions = new Map(uses.map(({ entry }) => [entry.name, PENDING]));
    const allowance = new Allowance();
    let spent: Millis = 0;
    for (const use of uses) {
      if (spent > PARSING_TIME) {
        runtime.wake(key);
        break;
      }
      const began = performance.now();
      const resolution = use.subscription.current();
      if (resolution !== use.last) spent += performance.now() - began;
      use.last = resolution;
      resolutions.set(use.entry.name, named(use.entry, allowance.admit(resolution)));
    }
    return resolutions;
  }

  return {
    resolve(app, entries) {
      const earlier = usesByApp.get(keyOf(app));
      const uses = entries.map((entry) => {
        const use = earlier?.find((other) => other.entry.name === entry.name && same(other.entry, entry));
        return use ?? { entry, subscription: subscribe(app, entry) };
      });
      replaceUses(keyOf(app), uses);
      return resolutionsOf(keyOf(app), uses);
    },
    forget(key) {
      replaceUses(key, []);
    },
    async stop() {
      for (const key of usesByApp.keys()) replaceUses(key, []);
      await Promise.all([redis?.close(), ...Array.from(centres.values(), (centre) => centre.close())]);
    },
  };
}

function named({ name }: ConfigEntry, resolution: Resolution): Resolution {
  return resolution.state === 'Failed'
    ? { ...resolution, message: `config ${name}: ${resolution.message}` }
    : resolution;
}
