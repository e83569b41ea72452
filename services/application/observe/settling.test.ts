import t from 'tap';
import { holds } from '#shared/api/conditions.ts';
import { run } from '../testing/others.ts';
import { liveApp } from '../testing/scenes.ts';
import { Settling } from './settling.ts';

const config = [{ name: 'settings', configMapRef: { name: 'settings' } }];
const resolved = (COLOUR) => ({ state: 'Resolved', content: { data: { COLOUR } } });

function settlingApp(spec) {
  const world = liveApp(spec);
  world.config.set('settings', resolved('red'));
  const settling = new Settling();
  const observe = world.observe.bind(world);
  world.observe = () => {
    const observed = observe();
    return { ...observed, settlesAt: settling.note(observed.app, observed.config, observed.now) };
  };
  run(world);
  return world;
}

function shortlyAfter(world, change) {
  change(world);
  for (let round = 0; round < 4; round++) world.reconcile();
  world.now += 1000;
}

const newImage = (world) => world.edit({ image: 'v2' });
const newConfig = (world) => world.config.set('settings', resolved('green'));

for (const [order, changes] of Object.entries({ image: [newImage, newConfig], ConfigMap: [newConfig, newImage] })) {
  t.test(`an image and a ConfigMap make one revision, with the ${order} first`, async (t) => {
    const world = settlingApp({ config });
    const before = world.revisions.length;
    for (const change of changes) {
      shortlyAfter(world, change);
      t.notOk(holds(world.app, 'Ready'), 'an app that depends on it waits meanwhile');
    }
    run(world);
    t.equal(world.revisions.length, before + 1);
    t.match(world.app.status, { phase: 'Running' });
  });
}

t.test('an app that depends on no other object does not wait', async (t) => {
  const world = settlingApp({});
  shortlyAfter(world, newImage);
  t.equal(world.revisions.length, 2);
});

t.test('an app with a dependency waits, and so does a command for the revision to come', async (t) => {
  const world = settlingApp({ dependsOn: [{ name: 'api' }] });
  world.command('abort', 2);
  shortlyAfter(world, newImage);
  t.equal(world.revisions.length, 1);
  run(world);
  t.match(world.app.status, { reason: 'RolledBack', command: { accepted: true } });
});

t.test('inputs that never stop changing hold a release up for ten seconds', async (t) => {
  const world = settlingApp({ config });
  newImage(world);
  const images = () => world.revisions.map(({ spec }) => spec.application.image);
  for (let second = 0; second < 10; second++) shortlyAfter(world, () => world.edit({ replicas: second + 1 }));
  t.notOk(images().includes('v2'));
  world.reconcile();
  t.ok(images().includes('v2'));
});
