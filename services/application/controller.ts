/** Joins the watches, the config resolver and `decide` into the Application controller. */
import { Label } from '#shared/api/names.ts';
import { keyOf } from '#shared/kube/object.ts';
import type { Controller, Runtime } from '#shared/runtime/controller.ts';
import { ConfigSlots } from './config/slots.ts';
import { startConfigResolver } from './config/resolver.ts';
import { DEFAULTS } from './config/settings.ts';
import { decide } from './decide.ts';
import type { Observed } from './observe/observed.ts';
import { exposeGauges } from './gauges.ts';
import { observe } from './observe/observe.ts';
import { Settling } from './observe/settling.ts';
import { readLedger } from './release/codec.ts';
import { attemptOf } from './release/machine.ts';
import type { Settings } from './settings.ts';
import { startWatches } from './observe/watches.ts';

export function setUp(runtime: Runtime, settings: Settings): Controller<Observed> {
  const stores = startWatches(runtime, settings.secrets.enabled);
  const resolver = startConfigResolver(runtime, settings.config);
  const slots = new ConfigSlots(settings.config.maxConcurrentReleases ?? DEFAULTS.maxConcurrentReleases, (key) => {
    runtime.wake(key);
  });
  const scraperNamespace = settings.cacheMetrics.namespace || runtime.namespace;
  const { proxyLagSeconds } = settings;
  const sources = { runtime, stores, resolver, slots, settling: new Settling(), scraperNamespace, proxyLagSeconds };
  exposeGauges(runtime, stores.apps, slots);
  return {
    observe: (key, now, refusals) => observe(sources, key, now, refusals),
    decide(observed) {
      const decision = decide(observed);
      slots.note(keyOf(observed.app.metadata), decision.configRelease);
      return decision;
    },
    // The releases that the last leader started count before any new one is admitted.
    lead() {
      for (const revision of stores.revisions.values()) {
        const key = keyOf({ ...revision.metadata, name: revision.metadata.labels?.[Label.app] ?? '' });
        const ledger = stores.apps.get(key) && readLedger(revision);
        if (ledger && attemptOf(ledger.state)?.cause === 'Config') slots.note(key, 'Running');
      }
    },
    stop: () => resolver.stop(),
  };
}
