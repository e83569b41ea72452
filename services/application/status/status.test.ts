import t from 'tap';
import { report } from '../testing/others.ts';
import { liveApp, release } from '../testing/scenes.ts';

const versions = {
  'registry:5000/shop:v1.2': 'v1.2',
  'registry:5000/shop': 'latest',
  'shop:v1@sha256:0123456789abcdef': 'v1',
  'shop@sha256:0123456789abcdef': 'sha256:0123456789ab',
};
for (const [image, version] of Object.entries(versions)) {
  t.test(`the version of ${image} is ${version}`, async (t) => {
    t.equal(liveApp({ image }).app.status.currentVersion, version);
  });
}

t.test('a change to the counts alone is written at most once in two seconds, and carries nothing else', async (t) => {
  const world = liveApp();
  const deployment = world.get('Deployment', 'shop-deployment');
  world.pods.get(deployment.metadata.uid)[0].ready = false;
  report(world, deployment);
  const { writes, wakeAt } = world.reconcile();
  t.same(writes, []);
  t.ok(wakeAt - world.now >= 2000);
  world.now = wakeAt;
  t.same(Object.keys(world.reconcile().writes[0].patch.status).sort(), ['deploymentStatus', 'detail', 'lastUpdated']);
});

t.test('routing by replicas reports the weight that its pods really give', async (t) => {
  const rolloutConfig = { steps: [{ weight: 10, manual: true }] };
  const world = release(liveApp({ rolloutStrategy: 'Canary', rolloutConfig }), { image: 'v2' });
  t.equal(world.app.status.rollout.weight, 25);
  t.equal(release(world, { replicas: 9 }).app.status.rollout.weight, 10);
});

t.test('a settled app causes no write, Event, span or wake-up', async (t) => {
  const { writes, events, spans, wakeAt } = release(liveApp(), { image: 'v2' }).reconcile();
  t.same([writes, events, spans, wakeAt], [[], [], [], undefined]);
});
