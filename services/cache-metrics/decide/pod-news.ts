/** While pods come and go, their states are out of date as soon as they are written. */
import type { CacheMetricsStatus, PodStatus } from '#shared/api/cache-metrics/types.ts';
import { same } from '#shared/kube/json.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import type { Pod } from '../pods.ts';

const CHURN_MAY_WAIT: Millis = 15_000;
const USUAL_REASONS_TO_WAIT = [undefined, 'ContainerCreating', 'PodInitializing'];

function isInTransit({ phase, ready, restarts, reason }: PodStatus): boolean {
  if (phase === 'Terminating') return true;
  const isStarting = !ready && restarts === 0 && (phase === 'Pending' || phase === 'Running');
  return isStarting && USUAL_REASONS_TO_WAIT.includes(reason);
}

function isBadNews(state: PodStatus, before: PodStatus | undefined): boolean {
  if (state.phase === 'Terminating' || state.phase === 'Succeeded' || same(state, before)) return false;
  if (state.restarts > (before?.restarts ?? 0)) return true;
  return !state.ready && (before?.ready === true || !isInTransit(state));
}

/** How long a status may wait for the pods to come to rest. Undefined if it has other news, or bad news of a pod. */
export function patienceFor(
  before: CacheMetricsStatus = {},
  after: CacheMetricsStatus,
  pods: readonly Pod[],
): Millis | undefined {
  const hasNewSpec = before.conditions !== undefined && before.observedGeneration !== after.observedGeneration;
  const hasNewWord = before.conditions !== undefined && !same(before.conditions, after.conditions);
  const hasNewSample = !same(
    [before.sampledAt, before.metrics, before.analysis],
    [after.sampledAt, after.metrics, after.analysis],
  );
  if (hasNewSpec || hasNewWord || hasNewSample) return undefined;
  const shown = Object.entries(after.podStatusMap ?? {});
  if (shown.some(([name, state]) => isBadNews(state, before.podStatusMap?.[name]))) return undefined;
  return pods.some(({ state }) => isInTransit(state)) ? CHURN_MAY_WAIT : undefined;
}
