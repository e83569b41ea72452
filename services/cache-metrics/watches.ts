/** What the service watches, what it keeps of each object, and which changes wake a key. */
import type { Application } from '#shared/api/application/types.ts';
import { Metrics } from '#shared/api/cache-metrics/metrics.ts';
import { CacheMetricsSpec } from '#shared/api/cache-metrics/schema.ts';
import type { CacheMetrics } from '#shared/api/cache-metrics/types.ts';
import { applications, cacheMetrics } from '#shared/api/kinds.ts';
import { Annotation, Label, OPERATOR } from '#shared/api/names.ts';
import { withoutNulls } from '#shared/api/nulls.ts';
import { same } from '#shared/kube/json.ts';
import { keyOf } from '#shared/kube/object.ts';
import type { Runtime, Store } from '#shared/runtime/controller.ts';
import type { App } from './decide/observed.ts';
import { PodWatches, scopeOf } from './pod-watches.ts';

export interface Stores {
  apps: Store<App>;
  objects: Store<CacheMetrics>;
  pods: PodWatches;
}

export function startWatches(runtime: Runtime): Stores {
  const objects = runtime.watch<CacheMetrics>({
    resource: cacheMetrics,
    trim: trimObject,
    indexes: { scope: (object) => [scopeOf(object)] },
    wakes: (before, after) => [after ?? before].flatMap((object) => (object ? [keyOf(object.metadata)] : [])),
  });
  const apps = runtime.watch<App, Application>({
    resource: applications,
    // The charts install in any order.
    optional: true,
    trim: trimApp,
    wakes: (before, after) => {
      const app = after ?? before;
      if (!app || same(essenceOf(before), essenceOf(after))) return [];
      // An app that changes shard takes its analyses with it.
      const key = keyOf(app.metadata);
      return [key, ...objects.byIndex('scope', key).map(({ metadata }) => keyOf(metadata))];
    },
  });
  return { apps, objects, pods: new PodWatches(runtime, objects) };
}

/** The Application that an object was made for, by name. A hand-written one has none. */
export function appNameOf({ metadata: { labels } }: CacheMetrics): string | undefined {
  return labels?.[Label.managedBy] === OPERATOR ? labels[Label.name] : undefined;
}

export function trimApp({ metadata, spec }: Application): App {
  const { name, namespace, uid, resourceVersion, labels, deletionTimestamp } = metadata;
  const metrics = withoutNulls(Metrics, spec.metrics ?? undefined);
  return { metadata: { name, namespace, uid, resourceVersion, labels, deletionTimestamp }, metrics };
}

function essenceOf(app: App | undefined): unknown {
  return app && { ...app, metadata: { ...app.metadata, resourceVersion: '' } };
}

export function trimObject({
  metadata: { managedFields, annotations, ...metadata },
  spec,
  status,
}: CacheMetrics): CacheMetrics {
  const traceparent = annotations?.[Annotation.traceparent];
  const kept =
    traceparent === undefined ? metadata : { ...metadata, annotations: { [Annotation.traceparent]: traceparent } };
  return { metadata: kept, spec: withoutNulls(CacheMetricsSpec, spec), status };
}
