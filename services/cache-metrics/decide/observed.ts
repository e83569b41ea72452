import type { CacheMetrics, Metrics } from '#shared/api/cache-metrics/types.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import type { Millis, Refusals } from '#shared/runtime/decision.ts';
import type { Pod } from '../pods.ts';
import type { Sample } from '../sampling/sample.ts';

/** All that this service reads of an Application. */
export interface App extends KubeObject {
  metrics?: Metrics;
}

export interface Observed {
  now: Millis;
  /** The Application of this name, unless the CacheMetrics of this name is someone else's. */
  app?: App;
  object?: CacheMetrics;
  /** Those that the object selects. Undefined until they are known. */
  pods?: readonly Pod[];
  /** The latest, of this UID and generation. */
  sample?: Sample;
  /** How many entries `podStatusMap` may have. */
  podStatuses: number;
  refusals?: Refusals;
}
