import { pino } from 'pino';
import t from 'tap';
import { isWrite } from '#e2e/faults/api-request.ts';
import { Proxy } from '#e2e/faults/proxy.ts';
import { eventually, ownCluster } from '#e2e/harness/index.ts';
import { cacheMetricsCrd } from '#shared/api/crds.ts';
import { cacheMetrics } from '#shared/api/kinds.ts';
import { KubeClient } from '#shared/kube/client.ts';
import { configMaps, resource } from '#shared/kube/resources.ts';
import { systemClock as clock } from '../clock.ts';
import { EventRecorder } from '../writing/events.ts';
import { Stores } from './stores.ts';

const cluster = await ownCluster(t, { kind: 'api', crds: false, audit: false });
const log = pino({ enabled: false });
const openSpace = (t) => cluster.space({ name: t.name, teardown: () => {} });
const put = (space, name, value = '', labels = {}) =>
  space.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, labels }, data: { value } });

async function given(t, { others = [] } = {}) {
  const [space, proxy] = [await openSpace(t), await Proxy.start(t, cluster.plan)];
  const client = KubeClient.connect({ kubeconfig: proxy.kubeconfig('admin') });
  const woken = [];
  const namespaces = [space, ...others].map(({ namespace }) => namespace);
  const stores = new Stores({ client, clock, log, timeoutSeconds: 60, namespaces, wake: (key) => woken.push(key) });
  t.teardown(() => (stores.stop(), client.close()));
  const wakes = (before, after) => [`${before ? (after ? '~' : '-') : '+'}${(after ?? before).metadata.name}`];
  const watch = (options) => stores.watch({ resource: configMaps, wakes, ...options });
  const until = (key) => eventually(key, () => woken.includes(key), { explain: () => woken.join() });
  const watching = () => eventually('the watch', () => [...proxy.watches][0]);
  const asked = (verb) => proxy.requests.filter((request) => request.verb === verb);
  return { space, proxy, client, stores, woken, watch, until, watching, asked };
}

t.test('a consistent, paged list is swapped in whole, and then watched from its version', async (t) => {
  const { space, proxy, stores, watch, watching, asked } = await given(t);
  for (let batch = 0; batch < 510; batch += 30) {
    await Promise.all(Array.from({ length: 30 }, (_, i) => put(space, `map-${batch + i}`, 'listed')));
  }
  const seen = [];
  const store = watch({ wakes: (_, after) => (seen.push([[...store.values()].length, after.data.value]), []) });
  proxy.faultFor = ({ query }) =>
    query.has('continue') && { kind: 'hold', until: put(space, 'map-99', 'between pages') };
  await stores.start();
  await watching();
  await eventually('the change', () => seen.length === 511);
  t.same(seen, [...Array(510).fill([510, 'listed']), [510, 'between pages']]);
  t.equal(asked('list').length, 2);
  t.notOk(
    proxy.requests.some(({ query }) => query.has('sendInitialEvents')),
    'it does not depend on streaming lists',
  );
});

for (const form of ['an event in a 200 stream', 'an HTTP status']) {
  t.test(`after a 410 as ${form}, a relist emits what was missed; a new UID is another object`, async (t) => {
    const { space, proxy, stores, woken, watch, until, watching, asked } = await given(t);
    for (const name of ['changed', 'deleted', 'replaced', 'same']) await put(space, name);
    watch();
    await stores.start();
    const stream = await watching();
    stream.hang();
    woken.length = 0;
    await put(space, 'changed', 'new');
    for (const name of ['deleted', 'replaced']) await space.delete(configMaps, name);
    await put(space, 'replaced');
    proxy.faultFor = ({ verb }) => verb === 'watch' && asked('list').length === 1 && { kind: 'refuse', code: 410 };
    if (form === 'an HTTP status') stream.drop();
    else stream.expire();
    await until('+replaced');
    t.same(woken, ['~changed', '-deleted', '-replaced', '+replaced']);
  });
}

t.test('a dropped connection, a 429 and a 500 lose no event and cost no list', async (t) => {
  const { space, proxy, stores, watch, until, watching, asked } = await given(t);
  const store = watch();
  await stores.start();
  const codes = [429, 500];
  const stream = await watching();
  proxy.faultFor = () => codes.length > 0 && { kind: 'refuse', code: codes.shift() };
  stream.drop();
  await put(space, 'a', 'é'.repeat(100_000));
  await until('+a');
  t.equal(store.get(`${space.namespace}/a`).data.value, 'é'.repeat(100_000));
  t.same([asked('list').length, asked('watch').length], [1, 4]);
});

t.test('only the watch writes to the store, and a hung one is revived once a write is owed', async (t) => {
  const { space, client, stores, watch, watching } = await given(t);
  const store = watch();
  await stores.start();
  (await watching()).hang();
  const metadata = { namespace: space.namespace, name: 'a' };
  const written = await client.create(configMaps, { apiVersion: 'v1', kind: 'ConfigMap', metadata });
  t.same([...store.values()], []);
  await Promise.all(stores.untilShown(configMaps, written));
  t.match([...store.values()], [{ metadata }]);
});

t.test('a refresh shows all that happened before it, even behind a hung watch', async (t) => {
  const { space, stores, woken, watch, watching } = await given(t);
  watch();
  await stores.start();
  (await watching()).hang();
  await put(space, 'a');
  await stores.refresh();
  t.same(woken, ['+a']);
});

t.test('it watches by label and namespace, by metadata where that is enough, and keeps what is read', async (t) => {
  const [second, unwatched] = [await openSpace(t), await openSpace(t)];
  const { space, stores, watch, until } = await given(t, { others: [second] });
  for (const each of [space, second, unwatched]) await put(each, 'a', 'secret', { app: 'x' });
  await put(space, 'unlabelled');
  const indexes = { app: ({ metadata }) => [metadata.labels.app] };
  const light = watch({ labelSelector: 'app', metadataOnly: true, indexes });
  const trimmed = watch({
    labelSelector: 'app',
    wakes: undefined,
    trim: ({ metadata, data }) => ({ metadata, size: data.value.length }),
  });
  await stores.start();
  t.same(
    light.byIndex('app', 'x').map(({ metadata }) => metadata.namespace),
    [space.namespace, second.namespace].sort(),
  );
  t.notOk([...light.values()].some(({ data, metadata }) => data ?? metadata.managedFields));
  t.same(
    [...trimmed.values()].map(({ size, data }) => [size, data]),
    [
      [6, undefined],
      [6, undefined],
    ],
  );
  await put(space, 'a', '', { app: 'y' }).then(() => until('~a'));
  await put(second, 'a').then(() => until('-a'));
  t.same([light.byIndex('app', 'x').length, light.byIndex('app', 'y').length], [0, 1]);
});

t.test('one object that cannot be read does not end the watch', async (t) => {
  const { space, stores, woken, watch, until } = await given(t);
  await put(space, 'bad', '{');
  watch({
    trim: (map) => ({ ...map, parsed: JSON.parse(map.data.value) }),
    indexes: { size: ({ parsed }) => [`${parsed.length}`] },
  });
  await stores.start();
  await put(space, 'worse', 'null');
  await put(space, 'good', '[]').then(() => until('+good'));
  t.same(woken, ['+good']);
});

t.test('a Kind that is not installed is no error, and is picked up when it appears', async (t) => {
  const { space, stores, woken, watch, until, asked } = await given(t);
  const store = watch({
    resource: cacheMetrics,
    optional: true,
    wakesOnInstall: () => [`installed ${store.installed}`],
  });
  await stores.start();
  t.same([store.installed, store.synced], [false, true]);
  await eventually('a second look', () => asked('watch').length > 0);
  t.equal(asked('list').length, 1);
  await cluster.installCrds([cacheMetricsCrd]);
  await until('installed true');
  const { apiVersion, kind } = cacheMetrics;
  await space.apply({ apiVersion, kind, metadata: { name: 'a' }, spec: { selector: { matchLabels: { a: 'b' } } } });
  await until('+a');
  woken.length = 0;
  const definitions = resource('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'customresourcedefinitions');
  await cluster.api.delete(definitions, cacheMetricsCrd.metadata);
  await until('installed false');
  t.same([...store.values()], []);
});

t.test('a watch can start and stop after set-up', async (t) => {
  const { space, proxy, stores, watch, until, watching } = await given(t);
  await stores.start();
  await put(space, 'a');
  const control = new AbortController();
  const store = watch({ signal: control.signal, wakesOnSync: () => ['synced'] });
  t.notOk(store.synced);
  await until('synced');
  t.equal([...store.values()].length, 1);
  await watching();
  control.abort();
  await eventually('the watch to close', () => proxy.watches.size === 0);
});

t.test('a flood of one Event is a few writes to one object, and one that expired is made again', async (t) => {
  const { space, proxy, client } = await given(t);
  const events = resource('v1', 'Event', 'events');
  const recorder = new EventRecorder({ client, clock, log, component: 'test', instance: 'here', guard() {} });
  const about = { resource: configMaps, target: { namespace: space.namespace, name: 'x'.repeat(253), uid: 'u' } };
  const event = { about, type: 'Warning', reason: 'Failed', message: '😀'.repeat(5000) };
  recorder.record(event);
  await recorder.flush();
  await space.delete(events, (await space.list(events))[0].metadata.name);
  for (let i = 0; i < 99; i++) recorder.record(event);
  await recorder.flush();
  t.same(
    (await space.list(events)).map(({ count }) => count),
    [100],
  );
  t.equal(proxy.requests.filter(isWrite).length, 6);
});
