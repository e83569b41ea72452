import t from 'tap';
import { run } from '../../testing/others.ts';
import { images, liveApp } from '../../testing/scenes.ts';

const job = (image, fields) => [{ name: 'migrate', type: 'Job', stage: 'Before', image, ...fields }];
const uidOfJob = (world) => world.get('Job', 'shop-migrate').metadata.uid;

function settleNow(world) {
  for (let round = 0; round < 6; round++) world.reconcile();
}

/** The Job is seen to have failed, and its pod still to run. */
function failedAheadOfItsPod({ fields, editMeanwhile = {} } = {}) {
  const world = liveApp();
  world.edit({ image: 'v2', workloads: job('bad', fields) });
  run(world, () => images(world).migrate === 'bad');
  const uid = uidOfJob(world);
  const pod = { metadata: { name: 'migrate-1', ownerReferences: [{ uid }] }, started: true, finished: false };
  world.watchedPods = [pod];
  world.edit(editMeanwhile);
  settleNow(world);
  const conditions = [{ type: 'Failed', status: 'True', lastTransitionTime: new Date(world.now).toISOString() }];
  world.patch('Job', 'shop-migrate', { status: { conditions, ready: 0, failed: 1 } });
  settleNow(world);
  return { world, uid, pod };
}

const scenes = {
  'with no edit': {},
  'though the main image changed while it ran': { editMeanwhile: { image: 'v3' } },
  'though it runs once and its own image changed': {
    fields: { run: 'Once' },
    editMeanwhile: { workloads: job('good', { run: 'Once' }) },
  },
};
for (const [what, scene] of Object.entries(scenes)) {
  t.test(`a Job that fails ahead of its pod names the pod's cause and is not run again, ${what}`, async (t) => {
    const { world, uid, pod } = failedAheadOfItsPod(scene);
    t.equal(uidOfJob(world), uid);
    const problem = { reason: 'CrashLoopBackOff', message: 'the container migrate exited with code 3' };
    world.watchedPods = [{ ...pod, finished: true, problem }];
    run(world);
    t.match(world.app.status, { reason: 'RolledBack', message: /Job shop-migrate failed: .*exited with code 3/ });
  });
}

t.test('a pod that is never seen to end holds the rollback for ten seconds', async (t) => {
  const { world } = failedAheadOfItsPod();
  const start = world.now;
  t.equal(world.app.status.reason, 'WaitingForJob');
  run(world);
  t.same([world.app.status.reason, world.now - start], ['RolledBack', 10_000]);
});

/** The Job's pod shows no fault, and never starts. */
function neverStarting({ earlierPods = [], status = {} } = {}) {
  const world = liveApp({ rolloutConfig: { progressDeadlineSeconds: 60 } });
  world.edit({ workloads: job('stuck') });
  settleNow(world);
  const metadata = { name: 'migrate-1', ownerReferences: [{ uid: uidOfJob(world) }] };
  world.watchedPods = [{}, ...earlierPods].map((pod) => ({ metadata, ...pod }));
  const creationTimestamp = new Date(world.now).toISOString();
  world.patch('Job', 'shop-migrate', { metadata: { creationTimestamp }, status: { conditions: [], ...status } });
  run(world);
  return world;
}

t.test('a Job whose pod never starts fails by the deadline, and a corrected one replaces it', async (t) => {
  const world = neverStarting();
  t.match(world.app.status, { reason: 'RolledBack', message: /60s: the pod of Job shop-migrate has not started/ });
  world.edit({ workloads: job('good') });
  settleNow(world);
  t.equal(images(world).migrate, 'good');
});

t.test('so does one whose second try never starts', async (t) => {
  const world = neverStarting({ earlierPods: [{ started: true, finished: true }], status: { failed: 1 } });
  t.equal(world.app.status.reason, 'RolledBack');
});

t.test('a Job with a pod at work has no deadline', async (t) => {
  const world = neverStarting({ earlierPods: [{ started: true }] });
  t.same([world.app.status.reason, world.reconcile().wakeAt], ['WaitingForJob', undefined]);
});
