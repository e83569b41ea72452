import { applications, cacheMetrics } from '#shared/api/kinds.ts';
import type { Subject } from '#shared/runtime/controller.ts';
import { postponingStatuses } from '#shared/runtime/postponing.ts';
import { startService } from '#shared/runtime/service.ts';
import { decide } from './decide/decide.ts';
import type { Observed } from './decide/observed.ts';
import { observe, type World } from './observe.ts';
import { Schedule } from './sampling/schedule.ts';
import { Settings } from './settings.ts';
import { startWatches } from './watches.ts';

function subjectOf({ app, object }: Observed): Subject | undefined {
  if (app) return { resource: applications, object: app, wish: app.metrics };
  return object && { resource: cacheMetrics, object };
}

await startService({
  name: 'cache-metrics',
  settings: Settings,
  setUp(runtime, settings) {
    const stores = startWatches(runtime);
    const schedule = new Schedule(runtime, settings, (object) => stores.pods.selectedBy(object));
    const world: World = {
      ...stores,
      schedule,
      inShard: (labels) => runtime.inShard(labels),
      podStatuses: settings.limits.podStatuses,
    };
    return postponingStatuses({
      observe: (key, now, refusals) => observe(world, key, now, refusals),
      decide,
      subjectOf,
      stop: () => schedule.stop(),
    });
  },
});
