import t from 'tap';
import { run } from '../testing/others.ts';
import { command, images, release } from '../testing/scenes.ts';
import { World } from '../testing/world.ts';
import { holds } from '#shared/api/conditions.ts';

const entry = (fields = {}) => ({ name: 'settings', source: { provider: 'central', key: 'a.env' }, ...fields });
const resolved = (COLOUR) => ({ state: 'Resolved', content: { data: { COLOUR } } });
const failed = (reason, cached) => ({ state: 'Failed', reason, message: 'the cause', since: 0, cached });
const colours = (world) => world.list('ConfigMap').map(({ data }) => data.COLOUR);

function answer(world, resolution) {
  world.config.set('settings', resolution);
  run(world);
  return world;
}

const install = (resolution, one = entry()) => answer(new World({ image: 'v1', port: 80, config: [one] }), resolution);

t.test('a first install waits for what may pass by itself, and is stalled by what needs an edit', async (t) => {
  const stalls = {
    ConfigUnavailable: false,
    ConfigNotFound: false,
    ConfigInvalid: true,
    ConfigForbidden: true,
    ConfigProviderUnknown: true,
  };
  for (const [reason, isStalled] of Object.entries(stalls)) {
    const world = install(failed(reason));
    t.same([world.app.status.reason, holds(world.app, 'Stalled'), world.revisions], [reason, isStalled, []]);
    t.ok(holds(answer(world, resolved('red')).app, 'Ready'));
  }
});

t.test('a cached value serves a first install, and never replaces a snapshot', async (t) => {
  const stale = failed('ConfigUnavailable', resolved('grey').content);
  t.same(colours(install(stale)), ['grey']);
  const world = release(answer(install(resolved('red')), stale), { image: 'v2' });
  t.same([colours(world), images(world)], [['red'], { deployment: 'v2' }]);
});

function rolledBack(fields = {}) {
  const world = answer(release(install(resolved('red')), fields), resolved('green'));
  return command(world, 'rollback', 1);
}

function liveColour(world) {
  const [{ spec }] = world.list('Deployment');
  const { name } = spec.template.spec.containers[0].envFrom[0].configMapRef;
  return world.list('ConfigMap').find(({ metadata }) => metadata.name === name).data.COLOUR;
}

t.test('a new image takes the value that runs, not a rejected one, while its key cannot be read', async (t) => {
  for (const reason of ['ConfigUnavailable', 'ConfigNotFound', 'ConfigInvalid']) {
    const world = release(answer(rolledBack(), failed(reason)), { image: 'v2' });
    t.same([images(world), liveColour(world), world.revisions.length], [{ deployment: 'v2' }, 'red', 3]);
    t.equal(liveColour(answer(world, resolved('blue'))), 'blue');
  }
});

t.test('an error does not end a hold, even with an edit that leaves the pods alone', async (t) => {
  const world = answer(rolledBack({ image: 'v2' }), failed('ConfigUnavailable'));
  t.equal(world.revisions.length, 3);
  answer(release(world, { revisionHistoryLimit: 20 }), resolved('green'));
  t.same([world.app.status.reason, images(world), liveColour(world)], ['RolledBack', { deployment: 'v1' }, 'red']);
});

t.test("another key's snapshot does not stand in for a key that cannot be read", async (t) => {
  const world = answer(install(resolved('red')), failed('ConfigNotFound'));
  release(world, { image: 'v2', config: [entry({ source: { provider: 'central', key: 'b.env' } })] });
  t.same([world.revisions.length, images(world), holds(world.app, 'Ready')], [1, { deployment: 'v1' }, false]);
});

t.test('inline data that cannot be used stalls the release, and is not replaced by the old data', async (t) => {
  const world = install(resolved('red'), { name: 'settings', data: { COLOUR: 'red' } });
  world.config.set('settings', failed('ConfigInvalid'));
  release(world, { image: 'v2', config: [{ name: 'settings', data: { COLOUR: '\0' } }] });
  t.same([holds(world.app, 'Stalled'), images(world)], [true, { deployment: 'v1' }]);
});

t.test('an image and a value that is still being read make one revision', async (t) => {
  const world = release(answer(install(resolved('red')), { state: 'Pending' }), { image: 'v2' });
  answer(world, resolved('green'));
  t.same([world.revisions.length, images(world), colours(world)], [2, { deployment: 'v2' }, ['red', 'green']]);
});

t.test('a snapshot that a crash left with no revision stays until the value has been read again', async (t) => {
  for (const [value, kept] of Object.entries({ green: ['red', 'green'], red: ['red'] })) {
    const world = install(resolved('red'));
    world.config.set('settings', resolved('green'));
    world.reconcile();
    t.same([colours(answer(world, { state: 'Pending' })), world.revisions.length], [['red', 'green'], 1]);
    t.same(colours(answer(world, resolved(value))), kept);
  }
});

t.test('a paused app takes up only the last of the values that it missed', async (t) => {
  const world = release(install(resolved('red')), { paused: true });
  for (const colour of ['green', 'blue']) answer(world, resolved(colour));
  t.same(colours(release(world, { paused: false })), ['red', 'blue']);
});

t.test('Reload keeps its files through an outage and a rollback', async (t) => {
  const world = install(resolved('red'), entry({ mountPath: '/etc/shop', onChange: 'Reload' }));
  answer(release(world, { image: 'v2' }), resolved('green'));
  command(answer(world, failed('ConfigNotFound')), 'rollback', 1);
  t.same([world.revisions.length, images(world), colours(world)], [2, { deployment: 'v1' }, ['green']]);
});

t.test('a document that 0.1 read differently keeps its snapshot until the next release', async (t) => {
  const world = answer(install(resolved('`red`')), { ...resolved('red'), formerly: resolved('`red`').content });
  t.same([world.revisions.length, colours(world)], [1, ['`red`']]);
  world.delete('ConfigMap', world.list('ConfigMap')[0].metadata.name);
  t.same(colours(release(world, {})), ['`red`'], 'it can still be made again');
  t.same(colours(release(world, { image: 'v2' })), ['`red`', 'red']);
});
