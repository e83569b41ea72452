/** Starting points and looks, for tests that tell one story in the model. */
import { Invariants } from './invariants.ts';
import { imageOf } from './objects.ts';
import { run } from './others.ts';
import { World } from './world.ts';

/** A Canary that waits at 50%. */
export const MANUAL = { rolloutStrategy: 'Canary', rolloutConfig: { steps: [{ weight: 50, manual: true }] } };

/** An app that runs v1, with the invariants checked at every write. */
export function liveApp(spec: object = {}): World {
  const world = new World({ image: 'v1', port: 80, ...spec });
  new Invariants(world);
  run(world);
  return world;
}

export function release(world: World, spec: object): World {
  world.edit(spec);
  run(world);
  return world;
}

export function command(world: World, verb: string, revision?: number): World {
  world.command(verb, revision);
  run(world);
  return world;
}

/** By the name of each workload object, without the app's. */
export function images(world: World): Record<string, string | undefined> {
  const objects = ['Deployment', 'StatefulSet', 'Job'].flatMap((kind) => world.list(kind));
  return Object.fromEntries(objects.map((object) => [object.metadata.name.replace('shop-', ''), imageOf(object)]));
}
