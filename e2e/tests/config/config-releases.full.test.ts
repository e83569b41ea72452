/** What config does, and does not do, to releases. The pods are simulated, and the centres can be made to fail. */
import t from 'tap';
import { operatorWith } from './own-operator.ts';
import { startValkey } from './valkey.ts';
import { WebServer } from './web-server.ts';
import { condition, demoApp, ownCluster, ready, stalled } from '#e2e/harness/index.ts';
import { applicationRevisions } from '#shared/api/kinds.ts';
import { configMaps, deployments } from '#shared/kube/resources.ts';

const faults = {
  down: [(web) => web.down(), /refuses connections/],
  slow: [(web) => (web.fault = 'hang'), /does not answer in time/],
  'status-500': [(web) => (web.fault = { status: 500, body: 'COLOUR=error' }), /answers 500/],
  'status-401': [(web) => (web.fault = { status: 401 }), /credentials \(401\)/],
  'status-404': [(web) => (web.fault = { status: 404 }), /does not exist/],
};

const centres = {};
for (const name of ['central', ...Object.keys(faults)]) centres[name] = await new WebServer().start(t);
const { central } = centres;
const redis = await startValkey(t);
const cluster = await ownCluster(t, { kind: 'simulated' });
await operatorWith(t, cluster, { centres, redis, ttlSeconds: 1, maxConcurrentReleases: 2 })('application');

const from = (key, { provider = 'central', ...fields } = {}) => [
  { name: 'settings', source: { provider, key }, ...fields },
];
const numbers = async (app) => (await app.revisions()).map(({ spec }) => spec.revision);
const podIds = async (app) => (await app.pods()).map(({ metadata }) => metadata.uid);
const snapshots = (app) => app.space.list(configMaps, `app.kubernetes.io/name=${app.name}`);
const saying = (message) => ({ what: String(message), isMet: ({ status }) => message.test(status.message) });

/** What a pod of the app would start with. */
async function variablesOf(app) {
  const { spec } = await app.space.get(deployments, (await app.get()).status.deploymentName);
  return (await app.space.get(configMaps, spec.template.spec.containers[0].envFrom[0].configMapRef.name)).data;
}

async function untilReadAgain(space, web, key) {
  const reads = web.readsOf(key).length;
  await space.until(`three more reads of ${key}`, () => web.readsOf(key).length >= reads + 3);
}

async function appWithKey(t, { web = central, entry, ...fields } = {}) {
  const space = await cluster.space(t);
  const key = `apps/${space.namespace}/shop.env`;
  web.put(key, 'COLOUR=red');
  const shop = await space.deploy(demoApp({ config: from(key, entry), ...fields }));
  return { space, key, shop };
}

await t.test('with Redis hung', async (t) => {
  t.jobs = 6;
  redis.program.signal('SIGSTOP');
  t.teardown(() => redis.program.stop());

  for (const [provider, [begin, cause]] of Object.entries(faults)) {
    t.test(`a centre that is ${provider} changes nothing, and holds up no image`, async (t) => {
      const web = centres[provider];
      const { space, key, shop } = await appWithKey(t, { web, entry: { provider } });
      const before = await podIds(shop);
      begin(web);
      web.put(key, 'COLOUR=green');
      web.put('common/first.env', 'COLOUR=white');
      const config = from('common/first.env', { provider });
      const first = await space.deploy(demoApp({ config }), { name: 'first', wait: false });

      await shop.until(condition('Degraded', true, undefined, cause));
      t.same([await numbers(shop), await podIds(shop)], [[1], before], 'no revision and no restart');
      await first.until(saying(cause));
      t.same([await numbers(first), await podIds(first)], [[], []], 'a first install waits, and says why');

      await shop.release({ version: 'v2' });
      await shop.until(ready({ version: 'v2' }));
      t.same(await variablesOf(shop), { COLOUR: 'red' }, 'an image is released with the last snapshot');

      if (web.fault) web.fault = undefined;
      else await web.up();
      await Promise.all([shop.until(ready({ revision: 3 })), first.until(ready())]);
      await shop.until(condition('Degraded', false));
      await untilReadAgain(space, web, key);
      t.same([await numbers(shop), await variablesOf(shop)], [[1, 2, 3], { COLOUR: 'green' }], 'the change came once');
    });
  }
});

await t.test('with Redis down', async (t) => {
  t.jobs = 6;

  t.test('one read that answers 500 causes no write at all', async (t) => {
    const { space, key } = await appWithKey(t);
    await space.settled();
    const writes = cluster.recordWrites(space.namespace);
    const hasFailed = () => central.readsOf(key).some(({ status }) => status === 500);
    central.fault = ({ target }) => (target.endsWith(key) && !hasFailed() ? { status: 500 } : undefined);
    await untilReadAgain(space, central, key);
    t.ok(hasFailed());
    t.same(writes(), []);
  });

  t.test('a bad document is named by its line, and the last good one stays', async (t) => {
    const { key, shop } = await appWithKey(t);
    const documents = [
      ['COLOUR=red\nCOLOUR=blue', /line 2: COLOUR is ambiguous/],
      ['COLOUR=red\ndb:\n  host: a', /line 2: expected NAME=value/],
      [`COLOUR=${'x'.repeat(300_000)}`, /300007 bytes/],
    ];
    for (const [document, cause] of documents) {
      central.put(key, document);
      await shop.until(condition('Degraded', true, 'ConfigInvalid', cause));
    }
    central.put(key, '\ufeff# the same, saved otherwise\r\nexport COLOUR="red"\r\n');
    await shop.until(condition('Degraded', false));
    t.same([await numbers(shop), await variablesOf(shop)], [[1], { COLOUR: 'red' }]);
  });

  t.test("a namespace gets nothing of another's key, although it is in the cache", async (t) => {
    const { key } = await appWithKey(t);
    const other = await cluster.space(t);
    const own = `apps/${other.namespace}`;
    for (const path of [`${own}/../../${key}`, `${own}/%2e%2e/%2e%2e/${key}`]) {
      await t.rejects(other.deploy(demoApp({ config: from(path) })), /source\.key/);
    }
    for (const [name, path] of Object.entries({ direct: key, longer: `${own}-2/shop.env` })) {
      const app = await other.deploy(demoApp({ config: from(path) }), { name, wait: false });
      await app.until(stalled('ConfigForbidden', /has no grant/));
      t.same(await snapshots(app), []);
    }
  });

  t.test('NextRelease waits for the next release, and scaling is none', async (t) => {
    const { space, key, shop } = await appWithKey(t, { entry: { onChange: 'NextRelease' } });
    central.put(key, 'COLOUR=green');
    await untilReadAgain(space, central, key);
    await shop.patch({ replicas: 2 });
    await shop.until(ready());
    t.same([await numbers(shop), await variablesOf(shop)], [[1], { COLOUR: 'red' }]);
    await shop.release({ version: 'v2' });
    await shop.until(ready({ version: 'v2' }));
    t.same([await numbers(shop), await variablesOf(shop)], [[1, 2], { COLOUR: 'green' }]);
  });

  t.test('a snapshot cannot be edited, is restored if deleted, and goes with its last revision', async (t) => {
    const { space, key, shop } = await appWithKey(t);
    const [{ metadata }] = await snapshots(shop);
    await t.rejects(space.patch(configMaps, metadata.name, { data: { COLOUR: 'black' } }), /immutable/);
    await space.delete(configMaps, metadata.name);
    await space.until('the snapshot to return', () => space.get(configMaps, metadata.name));
    central.put(key, 'COLOUR=green');
    await shop.until(ready({ revision: 2 }));
    t.equal((await snapshots(shop)).length, 2);
    await space.delete(applicationRevisions, 'shop-1');
    await space.until('the old snapshot to go', async () => !(await space.get(configMaps, metadata.name)));
    t.same(
      (await snapshots(shop)).map(({ data }) => data),
      [{ COLOUR: 'green' }],
    );
  });

  t.test('a ConfigMap is waited for, followed, and outlived by its snapshot', async (t) => {
    const space = await cluster.space(t);
    const shop = await space.deploy(demoApp({ config: [{ name: 'own', configMapRef: { name: 'mine' } }] }), {
      wait: false,
    });
    const save = (data, labels) =>
      space.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'mine', labels }, data });
    await shop.until(saying(/the ConfigMap mine does not exist/));
    await save({ COLOUR: 'red' });
    await shop.until(ready());
    await save({ COLOUR: 'red' }, { team: 'shop' });
    await save({ COLOUR: 'green' });
    await shop.until(ready({ revision: 2 }));
    await space.delete(configMaps, 'mine');
    await shop.until(condition('Degraded', true, 'ConfigNotFound'));
    t.same([await numbers(shop), await variablesOf(shop)], [[1, 2], { COLOUR: 'green' }]);
  });
});

await t.test('a shared key starts two releases at a time, and an image does not wait for them', async (t) => {
  const space = await cluster.space(t);
  const key = `apps/${space.namespace}/all.env`;
  central.put(key, 'COLOUR=red');
  const rolloutConfig = { drainSeconds: 0, steps: [{ weight: 50, holdSeconds: 3600 }] };
  const spec = demoApp({ config: from(key), rolloutStrategy: 'Canary', rolloutConfig });
  const apps = await Promise.all(['a', 'b', 'c', 'd', 'e'].map((name) => space.deploy(spec, { name })));
  const started = async () => {
    const latest = await Promise.all(apps.map(async (app) => (await app.get()).status.latestRevision));
    return apps.filter((_, index) => latest[index] > 1);
  };
  const untilStarted = async (count) => {
    await space.until(`${count} releases`, async () => (await started()).length >= count);
    await untilReadAgain(space, central, key);
    const running = await started();
    t.equal(running.length, count);
    return running;
  };

  central.put(key, 'COLOUR=green');
  const [first] = await untilStarted(2);
  await first.command('promote-full');
  const running = await untilStarted(3);
  await apps.find((app) => !running.includes(app)).release({ version: 'v2' });
  await untilStarted(4);
});

await t.test("apps that wait at a manual step hold up no other namespace's config", async (t) => {
  const space = await cluster.space(t);
  const key = `apps/${space.namespace}/all.env`;
  central.put(key, 'COLOUR=red');
  const rolloutConfig = { drainSeconds: 0, steps: [{ weight: 50, manual: true }] };
  const spec = demoApp({ config: from(key), rolloutStrategy: 'Canary', rolloutConfig });
  const apps = await Promise.all(['a', 'b', 'c'].map((name) => space.deploy(spec, { name })));
  const neighbour = await appWithKey(t);
  const statuses = () => Promise.all(apps.map(async (app) => (await app.get()).status));
  const waiting = async () => (await statuses()).filter(({ rollout }) => rollout?.state === 'AwaitingPromotion');

  central.put(key, 'COLOUR=green');
  await space.until('two releases to wait', async () => (await waiting()).length >= 2);
  central.put(neighbour.key, 'COLOUR=green');
  await neighbour.shop.until(ready({ revision: 2 }));
  const latest = (await statuses()).map(({ latestRevision }) => latestRevision);
  t.same(latest.sort(), [1, 2, 2], 'the third app of their own namespace still waits');
});
