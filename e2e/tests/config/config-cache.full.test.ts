/** How little the centre is read: by many apps, and across restarts and failovers. */
import pLimit from 'p-limit';
import t from 'tap';
import { operatorWith } from './own-operator.ts';
import { startValkey } from './valkey.ts';
import { WebServer } from './web-server.ts';
import { eventually, metricValue, ownCluster } from '#e2e/harness/index.ts';
import { applications } from '#shared/api/kinds.ts';

const web = await new WebServer().start(t);
const redis = await startValkey(t);
const cluster = await ownCluster(t, { kind: 'api' });
// On a busy machine, the default timeout would turn a hit in Redis into a miss.
const options = { centres: { central: web }, redis, redisTimeoutSeconds: 30, ttlSeconds: 3600 };
const startReplica = operatorWith(t, cluster, options);
let leader = await startReplica('first');

const appWith = (key) => ({
  image: 'shop:v1',
  replicas: 0,
  config: [{ name: 'settings', source: { provider: 'central', key } }],
});
const statuses = (key) => web.readsOf(key).map(({ status }) => status);
const atRevision = (app, number) => app.until(`revision ${number}`, ({ status }) => status.latestRevision === number);

await t.test('a failover or a restart costs one version check per key, and no rollout', async (t) => {
  const space = await cluster.space(t);
  const keys = ['common/a.env', 'common/b.env', 'common/c.env'];
  for (const key of keys) web.put(key, 'COLOUR=red');
  const deploy = (key, index) => space.deploy(appWith(key), { name: `app-${index}`, wait: false });
  const apps = await Promise.all([...keys, ...keys].map(deploy));
  await Promise.all(apps.map((app) => atRevision(app, 1)));
  await eventually('Redis to be warm', async () => (await redis.command('DBSIZE')) === '3');
  const standby = await startReplica('second');
  await space.settled();
  const writes = cluster.recordWrites(space.namespace);
  const untilLoaded = async () => {
    await eventually('the keys', async () => metricValue(await leader.metrics(), 'config_centre_reads_total') === 3);
    await space.settled();
  };

  await leader.stop();
  leader = standby;
  await untilLoaded();
  await leader.stop();
  await leader.start();
  await untilLoaded();
  for (const key of keys) t.same(statuses(key), [200, 304, 304]);
  t.same(writes(), []);

  await leader.stop();
  web.put(keys[0], 'COLOUR=green');
  await leader.start();
  await Promise.all([atRevision(apps[0], 2), atRevision(apps[3], 2)]);
  await untilLoaded();
  const counts = await Promise.all(apps.map(async (app) => (await app.revisions()).length));
  t.same(counts, [2, 1, 1, 2, 1, 1], 'a change while it was down is exactly one rollout');

  web.down();
  t.teardown(() => web.up());
  const restart = async () => {
    await leader.stop();
    await leader.start();
    await eventually('the keys', async () => metricValue(await leader.metrics(), 'config_centre_reads_total') >= 3);
    await space.settled();
  };
  await restart();
  const writesInOutage = cluster.recordWrites(space.namespace);
  await restart();
  t.same(writesInOutage(), [], 'a restart in an outage writes nothing either');
  await t.resolves(atRevision(await deploy(keys[1], 6), 1), 'a first install is served from Redis');
});

// At 500, the API server alone works for minutes.
const APPS = Number(process.env.CONFIG_APPS ?? 30);

await t.test(`${APPS} apps that share a key, each updated ten times, cause one read`, async (t) => {
  const namespace = 'many';
  const key = 'common/shared.env';
  web.put(key, 'COLOUR=red');
  await cluster.api.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: namespace } });
  const names = Array.from({ length: APPS }, (_, index) => `app-${index}`);
  await pLimit(8).map(names, async (name) => {
    const metadata = { name, namespace };
    await cluster.api.apply({
      apiVersion: 'application.example.com/v1',
      kind: 'Application',
      metadata,
      spec: appWith(key),
    });
    for (let replicas = 1; replicas <= 10; replicas++)
      await cluster.api.patch(applications, metadata, { spec: { replicas } });
  });
  const isSeen = ({ status }) => status.observedGeneration === 11 && status.latestRevision === 1;
  await eventually('every update', async () => (await cluster.api.list(applications, namespace)).every(isSeen));
  t.same(statuses(key), [200]);
  t.ok(metricValue(await leader.metrics(), 'config_cache_hits_total', 'memory') >= APPS);
});
