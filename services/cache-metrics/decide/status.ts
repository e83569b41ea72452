/** The status of a CacheMetrics, and when it is worth a write. */
import { DEFAULT_INTERVAL_SECONDS } from '#shared/api/cache-metrics/sources.ts';
import type { CacheMetrics, CacheMetricsStatus } from '#shared/api/cache-metrics/types.ts';
import { conditionsFrom, type Finding, timestampOf } from '#shared/api/conditions.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { mergePatchBetween } from '#shared/runtime/writing/status-patch.ts';
import { hasFinished, type Pod, select } from '../pods.ts';
import type { Sample } from '../sampling/sample.ts';
import type { Observed } from './observed.ts';

const HEARTBEAT: Millis = 60_000;
const LONGEST_MESSAGE = 2_000;

/** Undefined if the stored one is to stay. */
export function statusOf(object: CacheMetrics, observed: Observed): CacheMetricsStatus | undefined {
  const { spec, status: before = {}, metadata } = object;
  const { app, pods, now } = observed;
  if (!pods || before.analysis?.verdict === 'Failed') return undefined;
  const current = before.observedGeneration === metadata.generation;
  const followed = podsPart(spec.analysis ? select(pods, spec.analysis.candidate) : pods, observed.podStatuses);

  if (!spec.analysis && !spec.sources?.length) {
    // The schema's defaults already say "no pods", so an app's first status waits for its first pod.
    if (app && pods.length === 0 && !before.conditions) return undefined;
    const conditions = conditionsFrom([ready('NoSources', 'There is nothing to sample.')], object, now);
    return { observedGeneration: metadata.generation, ...followed, conditions };
  }

  const { sample } = observed;
  // After a restart the stored figures stand until there are new ones.
  if (!sample) return current ? { ...before, ...followed } : undefined;
  const after = {
    observedGeneration: metadata.generation,
    ...followed,
    metrics: Object.keys(sample.metrics).length > 0 ? sample.metrics : undefined,
    sampledAt: timestampOf(sample.at),
    analysis: sample.analysis,
    conditions: conditionsFrom([findingOf(sample)], object, now),
  };
  const changed = mergePatchBetween(before, { ...after, sampledAt: before.sampledAt }) !== undefined;
  return changed || heartbeatIsDue(object, sample.at) ? after : undefined;
}

/** Whether the stored sample would be a minute old by the next one. */
function heartbeatIsDue({ spec, status }: CacheMetrics, sampledAt: Millis): boolean {
  const next = sampledAt + (spec.intervalSeconds ?? DEFAULT_INTERVAL_SECONDS) * 1000;
  return next - Date.parse(status?.sampledAt ?? '') >= HEARTBEAT;
}

function ready(reason: string, message: string): Finding {
  return { type: 'Ready', holds: true, reason, message };
}

function findingOf({ problems, starting, throttled }: Sample): Finding {
  const message = (throttled === undefined ? problems : [throttled, ...problems]).join('; ').slice(0, LONGEST_MESSAGE);
  if (throttled !== undefined) return { type: 'Ready', holds: false, reason: 'Throttled', message };
  if (problems.length > 0) return { type: 'Ready', holds: false, reason: 'SourceFailed', message };
  if (starting) return { type: 'Ready', holds: false, reason: 'Starting', message: 'Rates need a second sample.' };
  return ready('Sampled', 'Every source was read.');
}

function podsPart(
  pods: readonly Pod[],
  most: number,
): Pick<CacheMetricsStatus, 'replicas' | 'readyReplicas' | 'podStatusMap'> {
  const listed = pods
    .toSorted((a, b) => urgencyOf(b) - urgencyOf(a) || (a.metadata.name < b.metadata.name ? -1 : 1))
    .slice(0, most);
  return {
    replicas: pods.filter((pod) => !hasFinished(pod)).length,
    readyReplicas: pods.filter(({ state }) => state.ready).length,
    podStatusMap: pods.length > 0 ? Object.fromEntries(listed.map((pod) => [pod.metadata.name, pod.state])) : undefined,
  };
}

/** Running badly, then failed, then ready after restarts, then ready, then completed. */
function urgencyOf({ state: { phase, ready, restarts } }: Pod): number {
  if (phase === 'Succeeded') return 0;
  if (ready) return restarts > 0 ? 2 : 1;
  return phase === 'Failed' ? 3 : 4;
}
