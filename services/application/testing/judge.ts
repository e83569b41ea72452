/** Stands for cache-metrics. Like that service it knows only the CacheMetrics and the pods, and nothing of the ledger. */
import type { AnalysisStatus, CacheMetricsSpec } from '#shared/api/cache-metrics/types.ts';
import { timestampOf } from '#shared/api/conditions.ts';
import type { ModelObject } from './objects.ts';
import type { World } from './world.ts';

function isSelected({ metadata }: ModelObject, selector?: CacheMetricsSpec['selector']): boolean {
  return Object.entries(selector?.matchLabels ?? {}).every(([key, value]) => metadata.labels?.[key] === value);
}

function verdictOn(images: string[]): Pick<AnalysisStatus, 'verdict' | 'message'> {
  if (images.length === 0) return { verdict: 'NoData', message: 'no ready pod matches the selector' };
  if (images.some((image) => image.startsWith('flaky'))) return { verdict: 'Failed', message: 'errors' };
  return { verdict: 'Passed', message: 'no errors' };
}

export function judge(world: World, object: ModelObject): void {
  const { selector, analysis } = object.spec as CacheMetricsSpec;
  const images = world
    .list('Pod')
    .filter((pod) => isSelected(pod, selector) && isSelected(pod, analysis?.candidate))
    .flatMap(({ status }) => status?.containerStatuses?.filter(({ ready }) => ready) ?? [])
    .map(({ image }) => image);
  const status = { analysis: { ...verdictOn(images), figures: [], sampledAt: timestampOf(world.now) } };
  world.patch('CacheMetrics', object.metadata.name, { status });
}
