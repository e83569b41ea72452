import t from 'tap';
import { run, tick } from '../testing/others.ts';
import { command, images, liveApp, MANUAL, release } from '../testing/scenes.ts';
import { Annotation, Label } from '#shared/api/names.ts';

const canary = (...steps) => ({ rolloutStrategy: 'Canary', rolloutConfig: { steps } });
const manual = (weight) => ({ weight, manual: true });

const edits = {
  'an earlier step is removed': [[manual(50), { weight: 80 }], 1],
  'only a lighter step is left': [[manual(25)], 1],
  'its weight is lowered': [[{ weight: 10 }, manual(25), { weight: 80 }], 2],
  'a step is put before it': [[{ weight: 1 }, { weight: 10 }, manual(50)], 3],
};
for (const [what, [steps, step]] of Object.entries(edits)) {
  t.test(`a candidate at a manual step is not promoted when ${what}`, async (t) => {
    const world = release(liveApp(canary({ weight: 10 }, manual(50), { weight: 80 })), { image: 'v2' });
    release(world, canary(...steps));
    t.match(world.app.status, { currentRevision: 1, rollout: { revision: 3, state: 'AwaitingPromotion', step } });
    t.same(images(world), { deployment: 'v1', 'deployment-2': 'v2' });
  });
}

t.test('a step that was promoted is not asked for again when other steps are edited', async (t) => {
  const world = command(release(liveApp(canary(manual(10), manual(10))), { image: 'v2' }), 'promote');
  t.equal(release(world, canary(manual(10), manual(10), manual(50))).app.status.rollout.step, 2);
});

t.test('BlueGreen goes on when autoPromote is turned on at its preview', async (t) => {
  const world = liveApp({ rolloutStrategy: 'BlueGreen', rolloutConfig: { autoPromote: false } });
  release(release(world, { image: 'v2' }), { rolloutConfig: null });
  t.match(world.app.status, { phase: 'Running', currentRevision: 3 });
});

t.test('a pause holds a rolling update also after an edit that changes no pod', async (t) => {
  const world = liveApp({ replicas: 6 });
  for (const edit of [{ image: 'v2' }, { revisionHistoryLimit: 3 }]) {
    world.edit(edit);
    world.reconcile();
    tick(world);
  }
  release(world, { paused: true });
  const pods = world.pods.get(world.get('Deployment', 'shop-deployment').metadata.uid);
  t.same([...new Set(pods.map(({ image }) => image))], ['v1', 'v2']);
  t.equal(release(world, { paused: null }).app.status.phase, 'Running');
});

t.test('a rollback returns traffic to the kept track without waiting for a worker', async (t) => {
  const world = liveApp({ rolloutStrategy: 'BlueGreen', workloads: [{ name: 'worker', type: 'Deployment' }] });
  world.edit({ image: 'v2' });
  run(world, () => world.ledger.live === 2);
  world.command('rollback', 1);
  for (let round = 0; round < 10; round++) {
    world.reconcile();
    tick(world);
    world.patch('Deployment', 'shop-worker', { status: { updatedReplicas: 0 } });
    world.now += 3000;
  }
  t.equal(world.get('Service', 'shop-service').spec.selector[Label.track], '0');
  t.equal(world.app.status.reason, 'RollingBack', 'it is over only when the worker is back too');
  run(world);
  t.same([world.app.status.reason, images(world)], ['RolledBack', { deployment: 'v1', worker: 'v1' }]);
});

t.test('a revision is never rolled back to itself', async (t) => {
  const world = release(liveApp(), { image: 'v2' });
  for (const [verb, revision] of Object.entries({ rollback: 1, retry: 2, abort: 2 })) {
    world.command(verb, revision);
    world.reconcile();
  }
  t.match(world.app.status.command, { accepted: false, message: /revision 2 was the last to be live/ });
});

t.test('an unmanaged earlier track stalls the next release by name, until it is let go', async (t) => {
  const world = release(liveApp(MANUAL), { image: 'v2' });
  const annotate = (value) =>
    world.patch('Deployment', 'shop-deployment-2', { metadata: { annotations: { [Annotation.unmanaged]: value } } });
  annotate('true');
  release(command(world, 'abort'), { image: 'v3' });
  t.match(world.app.status, { reason: 'Unmanaged', message: /^Deployment shop-deployment-2 must go/ });
  annotate(null);
  run(world);
  t.equal(world.app.status.reason, 'AwaitingPromotion');
});
