/** Each Application has a CacheMetrics of its own name, which follows its `metrics`. */
import type { CacheMetrics, CacheMetricsSpec } from '#shared/api/cache-metrics/types.ts';
import { applications, cacheMetrics } from '#shared/api/kinds.ts';
import { appLabels, workloadNamedBy } from '#shared/api/names.ts';
import { exactly, type Write } from '#shared/runtime/decision.ts';
import { mergePatchBetween } from '#shared/runtime/writing/status-patch.ts';
import type { App } from './observed.ts';

/** Creates it, brings back a spec that was edited, or adopts one from a restored backup. */
export function keepInStep(app: App, object: CacheMetrics | undefined): Write | undefined {
  const { name, namespace, uid } = app.metadata;
  const owner = { apiVersion: applications.apiVersion, kind: applications.kind, name, uid, controller: true };
  const labels = appLabels(name);
  const spec = specOf(app);
  if (!object) {
    const { apiVersion, kind } = cacheMetrics;
    const metadata = { name, namespace, labels, ownerReferences: [owner] };
    return {
      verb: 'create',
      id: `create ${uid}`,
      resource: cacheMetrics,
      object: { apiVersion, kind, metadata, spec },
    };
  }
  const { labels: oldLabels, ownerReferences = [] } = object.metadata;
  const others = ownerReferences.filter(({ controller }) => !controller);
  const patch = mergePatchBetween(
    { metadata: { labels: oldLabels, ownerReferences }, spec: object.spec },
    {
      metadata: {
        labels: { ...oldLabels, ...labels },
        ownerReferences: ownerReferences.some((each) => each.uid === uid) ? ownerReferences : [...others, owner],
      },
      spec,
    },
  );
  return patch && { verb: 'patch', resource: cacheMetrics, target: exactly(object), patch, id: `patch ${uid}` };
}

function specOf({ metadata, metrics }: App): CacheMetricsSpec {
  return {
    selector: { matchLabels: appLabels(metadata.name) },
    intervalSeconds: metrics?.intervalSeconds,
    sources: metrics?.sources?.map((source) => ({ ...source, workload: workloadNamedBy(source) })),
  };
}
