import t from 'tap';
import { run } from '../testing/others.ts';
import { command, images, liveApp, MANUAL, release } from '../testing/scenes.ts';
import { World } from '../testing/world.ts';
import { Annotation } from '#shared/api/names.ts';
import { recordOf } from '#shared/api/revision/record.ts';

function annotate(world, value) {
  world.patch('Application', 'shop', { metadata: { annotations: { [Annotation.command]: value } } });
  run(world);
  return world.app.status.command;
}

const refused = {
  'launch 1': /a command is "<verb> <revision>/,
  'constructor 1': /a command is/,
  abort: /a command is/,
  'abort 9': /there is no revision 9/,
  'abort 1': /revision 1 is not being released/,
  'promote 1': /revision 1 is not at a step/,
  'promote-full 1': /revision 1 is not being released/,
  'retry 2': /revision 2 was not the last to fail/,
};
for (const [value, message] of Object.entries(refused)) {
  t.test(`"${value}" is refused with the reason, and changes nothing`, async (t) => {
    const world = release(liveApp(MANUAL), { image: 'v2' });
    t.match(annotate(world, value), { value, accepted: false, message });
    t.equal(world.app.status.reason, 'AwaitingPromotion');
  });
}

t.test('a value is taken once, also if it is removed and written again', async (t) => {
  const steps = [10, 20, 30].map((weight) => ({ weight, manual: true }));
  const world = release(liveApp({ rolloutStrategy: 'Canary', rolloutConfig: { steps } }), { image: 'v2' });
  for (const value of ['promote 2', null, 'promote 2']) annotate(world, value);
  t.equal(world.app.status.rollout.step, 2);
  annotate(world, 'promote 2 #again');
  t.equal(world.app.status.rollout.step, 3);
});

t.test('a command that is there at creation is void', async (t) => {
  const world = new World({ image: 'v1' }, { [Annotation.command]: 'restart 1' });
  run(world);
  t.match(world.app.status.command, { accepted: false, message: /void/ });
  t.same(world.ledger.restarts, {});
});

t.test('a rollback leaves StatefulSets, Jobs and scale as they are', async (t) => {
  const workloads = [
    { name: 'db', type: 'StatefulSet' },
    { name: 'migrate', type: 'Job' },
    { name: 'gate', type: 'Deployment', stage: 'Before' },
    { name: 'worker', type: 'Deployment' },
  ];
  const added = [...workloads, { name: 'extra', type: 'Deployment' }];
  const world = command(release(liveApp({ workloads }), { image: 'v2', replicas: 5, workloads: added }), 'rollback', 1);
  t.same(images(world), { deployment: 'v1', worker: 'v1', db: 'v2', migrate: 'v2', gate: 'v2' });
  t.match(world.app.status, { reason: 'RolledBack', currentRevision: 1, detail: { readyReplicas: 5 } });
  t.match(world.revisions.map(recordOf), [
    { cause: 'Rollback', liveAt: String },
    { rejected: { reason: 'RollbackRequested' } },
  ]);
});

t.test('a rollback to the newest revision ends the hold', async (t) => {
  const world = command(command(release(liveApp(MANUAL), { image: 'v2' }), 'abort'), 'rollback', 2);
  t.match(world.app.status, { phase: 'Running', currentRevision: 2 });
});

t.test('a revision that waits for the app to be resumed can be aborted', async (t) => {
  const world = release(command(release(liveApp(), { paused: true, image: 'v2' }), 'abort'), { paused: null });
  t.equal(world.app.status.reason, 'RolledBack');
  t.same(images(world), { deployment: 'v1' });
});

t.test('retry takes the edits that were made during the hold', async (t) => {
  const world = command(release(liveApp(MANUAL), { image: 'v2' }), 'abort');
  command(release(world, { rolloutStrategy: 'RollingUpdate' }), 'retry', 2);
  t.match(world.app.status, { phase: 'Running', currentRevision: 3 });
});

t.test('restart stamps the pods of that revision alone, and keeps the step', async (t) => {
  const world = command(release(liveApp(MANUAL), { image: 'v2' }), 'restart', 2);
  const stamped = world
    .list('Deployment')
    .filter(({ spec }) => spec.template.metadata.annotations?.[Annotation.restartedAt]);
  t.same(
    stamped.map(({ metadata }) => metadata.name),
    ['shop-deployment-2'],
  );
  t.match(world.app.status, { reason: 'AwaitingPromotion', latestRevision: 2 });
});

t.test('an abort that an unmanaged Service defeats keeps the candidate, and says why', async (t) => {
  const world = release(liveApp(MANUAL), { image: 'v2' });
  world.patch('Service', 'shop-service', { metadata: { annotations: { [Annotation.unmanaged]: 'true' } } });
  t.match(command(world, 'abort').app.status, { reason: 'Unmanaged', message: /Service shop-service/ });
  t.same(images(world), { deployment: 'v1', 'deployment-2': 'v2' });
});

t.test('a command of over 256 characters is refused, and each one is seen to be', async (t) => {
  const world = release(liveApp(MANUAL), { image: 'v2' });
  for (const end of ['a', 'b']) {
    const value = `promote 2 #${'x'.repeat(5000)}${end}`;
    t.same(annotate(world, value), { value, accepted: false, message: 'a command has at most 256 characters' });
  }
  t.equal(world.app.status.reason, 'AwaitingPromotion');
  t.ok(world.ledger.command.value.length < 300);
});
