import t from 'tap';
import { decide } from '../decide.ts';
import { liveApp, MANUAL, release } from '../testing/scenes.ts';

const job = (fields) => [{ name: 'migrate', type: 'Job', ...fields }];

t.test('an empty value that says nothing makes no revision, and runs no Job again with the next', async (t) => {
  const world = liveApp({ ...MANUAL, workloads: job({ image: 'tool' }) });
  const { uid } = world.get('Job', 'shop-migrate').metadata;
  release(world, { resources: {}, env: [], workloads: job({ image: 'tool', resources: {} }) });
  t.match(world.app.status, { phase: 'Running', latestRevision: 1, observedGeneration: 2 });
  release(world, { image: 'v2' });
  t.same([world.app.status.latestRevision, world.get('Job', 'shop-migrate').metadata.uid], [2, uid]);
});

t.test('a snapshot that is stored ahead of its revision stays while a restarted controller waits', async (t) => {
  const config = (value) => [{ name: 'settings', data: { value } }];
  const world = liveApp({ config: config('1') });
  world.edit({ config: config('2') });
  world.reconcile();
  t.same([world.list('ConfigMap').length, world.revisions.length], [2, 1]);
  const { writes } = decide({ ...world.observe(), settlesAt: world.now + 2000 });
  t.same(
    writes.map(({ resource }) => resource.kind),
    ['Application'],
  );
});
