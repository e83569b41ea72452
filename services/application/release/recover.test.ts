import t from 'tap';
import { run } from '../testing/others.ts';
import { command, images, liveApp, MANUAL, release } from '../testing/scenes.ts';
import { Annotation } from '#shared/api/names.ts';

const workloads = [{ name: 'migrate', type: 'Job', stage: 'Before' }];

/** Live on its second track. */
function promoted() {
  const world = command(release(liveApp({ ...MANUAL, workloads }), { image: 'v2' }), 'promote');
  // The invariants assume a ledger that nobody tampers with.
  world.onChange = () => undefined;
  return world;
}

const identities = (world) =>
  ['Deployment', 'Job'].flatMap((kind) => world.list(kind)).map(({ metadata }) => [metadata.uid, metadata.generation]);
const damage = (world) =>
  world.patch('ApplicationRevision', world.revisions.at(-1).metadata.name, {
    metadata: { annotations: { [Annotation.ledger]: '{' } },
  });

const mishaps = {
  'the ledger is damaged': damage,
  'the newest revision is deleted': (world) => world.delete('ApplicationRevision', 'shop-2'),
  'every revision is deleted': (world) =>
    ['shop-1', 'shop-2'].forEach((name) => world.delete('ApplicationRevision', name)),
};
for (const [what, mishap] of Object.entries(mishaps)) {
  t.test(`no pod is replaced and no Job is run again when ${what}`, async (t) => {
    const world = promoted();
    const before = identities(world);
    mishap(world);
    run(world);
    t.same(identities(world), before);
    t.match(world.app.status, { phase: 'Running', deploymentName: 'shop-deployment-2' });
  });
}

t.test('the number of a deleted revision is not used again', async (t) => {
  const world = promoted();
  world.delete('ApplicationRevision', 'shop-2');
  run(world);
  t.same(
    world.revisions.map(({ spec }) => spec.revision),
    [1, 3],
  );
});

t.test('a rejected release stays out when the ledger is damaged', async (t) => {
  const world = command(release(promoted(), { image: 'v3' }), 'abort');
  damage(world);
  run(world);
  t.same([world.app.status.reason, images(world)['deployment-2']], ['RolledBack', 'v2']);
});

t.test('the pods of a live revision that someone deleted keep serving', async (t) => {
  const world = command(release(promoted(), { image: 'v3' }), 'abort');
  world.delete('ApplicationRevision', 'shop-2');
  run(world);
  t.equal(images(world)['deployment-2'], 'v2');
  t.equal(release(world, { image: 'v4' }).app.status.phase, 'Running');
});

t.test('a candidate whose ledger is lost gives up its traffic before its pods', async (t) => {
  const world = release(promoted(), { image: 'v3' });
  damage(world);
  const start = world.now;
  run(world, () => !world.get('Deployment', 'shop-deployment-3'));
  t.ok(world.now - start >= 5000);
});

t.test('a view of the Application that is older than the ledger decides nothing', async (t) => {
  const world = liveApp();
  const { app, ledger } = world;
  const seen = { ...ledger.seen, resourceVersion: String(Number(app.metadata.resourceVersion) + 100) };
  const annotations = { [Annotation.ledger]: JSON.stringify({ ...ledger, seen }) };
  world.patch('ApplicationRevision', 'shop-1', { metadata: { annotations } });
  world.edit({ image: 'v0' });
  t.same(world.reconcile().writes, []);
});
