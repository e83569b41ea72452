import t from 'tap';
import { run } from '../testing/others.ts';
import { command, images, liveApp, MANUAL, release } from '../testing/scenes.ts';

const config = (risky, other) => [
  { name: 'risky', data: { value: risky } },
  { name: 'other', data: { value: other } },
];
const aborted = () =>
  command(release(liveApp({ ...MANUAL, config: config(1, 1) }), { image: 'v2', config: config(2, 1) }), 'abort');

const holding = {
  scaling: { replicas: 5 },
  'an autoscaler': { hpa: { maxReplicas: 5 } },
  'another strategy': { rolloutStrategy: 'RollingUpdate' },
  'a new Service': { services: [{ name: 'public' }] },
  'config that was not part of the release': { config: config(2, 2) },
};
for (const [what, edit] of Object.entries(holding)) {
  t.test(`${what} does not bring a rejected release back`, async (t) => {
    const world = release(aborted(), edit);
    t.same(images(world), { deployment: 'v1' });
    t.match(world.app.status, { reason: 'RolledBack', currentRevision: 1, rollout: { revision: 2 } });
  });
}

const lifting = {
  'a new image': { image: 'v3' },
  'a new variable': { env: [{ name: 'A', value: 'b' }] },
  'a change to the rejected config': { config: config(3, 1) },
};
for (const [what, edit] of Object.entries(lifting)) {
  t.test(`${what} starts a new release`, async (t) => {
    t.match(release(aborted(), edit).app.status, { reason: 'AwaitingPromotion', rollout: { revision: 3 } });
  });
}

t.test('going back to the old spec makes the app Ready on the pods that it has', async (t) => {
  const world = aborted();
  const { generation } = world.get('Deployment', 'shop-deployment').metadata;
  release(world, { image: 'v1', config: config(1, 1) });
  t.match(world.app.status, { phase: 'Running', currentRevision: 3 });
  t.equal(world.get('Deployment', 'shop-deployment').metadata.generation, generation);
});

t.test('Services follow the spec during a hold, on the pods that serve', async (t) => {
  const world = release(liveApp({ services: [{ name: 'old' }] }), {
    image: 'bad',
    port: null,
    ports: [{ name: 'web', port: 90 }],
  });
  t.match(world.get('Service', 'shop-service').spec.ports, [{ port: 90, targetPort: 80 }]);
  release(world, { services: [{ name: 'new' }] });
  t.same(
    world
      .list('Service')
      .map(({ metadata }) => metadata.name)
      .sort(),
    ['new', 'shop-service'],
  );
});

t.test('a Service that the rejected release dropped stays for the pods that were restored', async (t) => {
  const world = release(liveApp({ services: [{ name: 'old' }] }), { image: 'bad', services: null });
  t.equal(world.app.status.reason, 'RolledBack');
  t.ok(world.get('Service', 'old'));
});

t.test('a spec that arrives while paused gets a revision, and is released on resuming', async (t) => {
  const world = release(liveApp(), { paused: true, image: 'v2', replicas: 5 });
  t.match(world.app.status, { reason: 'Paused', latestRevision: 2, detail: { readyReplicas: 5 } });
  t.same(images(world), { deployment: 'v1' });
  t.match(release(world, { paused: null }).app.status, {
    phase: 'Running',
    currentVersion: 'latest',
    currentRevision: 2,
  });
});

t.test('an edit that leaves the main pods alone keeps the candidate at its step', async (t) => {
  const steps = [{ weight: 10 }, { weight: 50, manual: true }];
  const world = release(liveApp({ rolloutStrategy: 'Canary', rolloutConfig: { steps } }), { image: 'v2' });
  world.edit({ workloads: [{ name: 'worker', type: 'Deployment' }] });
  world.reconcile();
  t.match(world.app.status.rollout, { revision: 3, step: 2 });
  run(world);
  t.same(images(world), { deployment: 'v1', 'deployment-2': 'v2', worker: 'v2' });
});

const WAITING = { rolloutStrategy: 'BlueGreen', rolloutConfig: { autoPromote: false } };

t.test('a spec that returns to pods that still stand gets them back with no approval', async (t) => {
  const world = release(liveApp(WAITING), { image: 'v2' });
  const { uid } = world.get('Deployment', 'shop-deployment').metadata;
  world.command('promote');
  run(world, () => world.app.status.phase === 'Running');
  release(world, { image: 'v1' });
  t.match(world.app.status, { phase: 'Running', currentRevision: 3, deploymentName: 'shop-deployment' });
  t.equal(world.get('Deployment', 'shop-deployment').metadata.uid, uid);
});

t.test('once they are gone, only a spec within the rollback window takes no steps', async (t) => {
  const stateAfter = (image, rollbackWindow) => {
    const world = liveApp({ ...WAITING, rolloutConfig: { autoPromote: false, rollbackWindow } });
    for (const image of ['v2', 'v3']) command(release(world, { image }), 'promote');
    return release(world, { image }).app.status.rollout.state;
  };
  t.same([stateAfter('v2'), stateAfter('v2', 1)], ['AwaitingPromotion', 'Complete']);
  t.same([stateAfter('v1', 1), stateAfter('v1', 2)], ['AwaitingPromotion', 'Complete']);
});

t.test('a release that was never Live, or was rolled back from, is in no window', async (t) => {
  const spec = { ...WAITING, rolloutConfig: { autoPromote: false, rollbackWindow: 5 } };
  for (const verbs of [[['abort']], [['promote'], ['rollback', 1]]]) {
    const world = release(liveApp(spec), { image: 'v2' });
    for (const verb of verbs) command(world, ...verb);
    release(release(world, { image: 'v1' }), { image: 'v2' });
    t.equal(world.app.status.rollout.state, 'AwaitingPromotion');
  }
});

t.test('pods that were Live once and were rejected later are in no window', async (t) => {
  const windowOf = (rollbackWindow) => ({ rolloutConfig: { autoPromote: false, rollbackWindow } });
  const world = command(release(liveApp(WAITING), { image: 'v2' }), 'promote');
  release(command(release(world, { image: 'v1' }), 'abort'), { image: 'v2' });
  t.equal(release(world, { image: 'v1', ...windowOf(5) }).app.status.rollout.state, 'AwaitingPromotion');
});

t.test('a spec that returns to the Live pods after the switch gets them back with no approval', async (t) => {
  const world = liveApp({ ...WAITING, workloads: [{ name: 'late', type: 'Deployment', stage: 'After' }] });
  release(world, { image: 'v2' }).command('promote');
  run(world, () => world.app.status.deploymentName === 'shop-deployment-2');
  t.equal(world.app.status.currentRevision, 1);
  t.match(release(world, { image: 'v1' }).app.status, { phase: 'Running', deploymentName: 'shop-deployment' });
});
