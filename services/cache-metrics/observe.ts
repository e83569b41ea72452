/** Gathers what a reconcile of a key sees, and tells the schedule whether to go on sampling it. */
import type { CacheMetrics } from '#shared/api/cache-metrics/types.ts';
import { keyOf } from '#shared/kube/object.ts';
import type { Runtime } from '#shared/runtime/controller.ts';
import type { Millis, Refusals } from '#shared/runtime/decision.ts';
import type { App, Observed } from './decide/observed.ts';
import type { Schedule } from './sampling/schedule.ts';
import { appNameOf, type Stores } from './watches.ts';

export interface World extends Stores, Pick<Runtime, 'inShard'> {
  schedule: Schedule;
  podStatuses: number;
}

export function observe(world: World, key: string, now: Millis, refusals?: Refusals): Observed | undefined {
  const { app, object } = subjectOf(world, key) ?? {};
  world.pods.release(key.slice(0, key.indexOf('/')));
  const pods = object && world.pods.selectedBy(object);
  const sample = world.schedule.follow(key, pods && object);
  return (app ?? object) && { now, app, object, pods, sample, refusals, podStatuses: world.podStatuses };
}

/** Undefined if the key is another shard's, or is on its way out. */
function subjectOf({ apps, objects, inShard }: World, key: string): { app?: App; object?: CacheMetrics } | undefined {
  const namesake = apps.get(key);
  const object = objects.get(key);
  const isOurs = ({ metadata }: App | CacheMetrics): boolean => !metadata.deletionTimestamp && inShard(metadata.labels);
  if (!object) return namesake && isOurs(namesake) ? { app: namesake } : undefined;
  if (object.metadata.deletionTimestamp) return undefined;
  if (namesake && belongsTo(namesake, object)) return isOurs(namesake) ? { app: namesake, object } : undefined;
  const name = appNameOf(object);
  const app = name === undefined ? undefined : apps.get(keyOf({ namespace: object.metadata.namespace, name }));
  return isOurs(app ?? object) ? { object } : undefined;
}

/** A hand-written CacheMetrics that has an app's name is never overwritten. */
function belongsTo({ metadata: { name, uid } }: App, object: CacheMetrics): boolean {
  if (object.spec.analysis) return false;
  return appNameOf(object) === name || Boolean(object.metadata.ownerReferences?.some((owner) => owner.uid === uid));
}
