import t from 'tap';
import { condition, demoApp, eventually, ready, SERVICES } from '#e2e/harness/index.ts';
import { applications, cacheMetrics } from '#shared/api/kinds.ts';
import { deployments, leases } from '#shared/kube/resources.ts';
import { isWrite } from './api-request.ts';
import { untilLeading } from './process-faults.ts';
import { IN_FULL, Stage } from './stage.ts';

const stage = await Stage.open(t);
t.jobs = IN_FULL ? 1 : 3;

for (const [signal, limit] of Object.entries({ SIGTERM: 2, SIGKILL: 15 + 2 })) {
  t.test(`a standby takes over after ${signal}`, async (t) => {
    const space = await stage.space(t);
    const options = {
      services: ['application'],
      settings: { all: { leaderElection: { leaseName: space.namespace } } },
    };
    const leader = await stage.operator(space, options);
    await untilLeading(leader.service('application'));
    const standby = await stage.operator(space, options);
    const shop = await space.deploy(demoApp());
    await leader.untilQuiet(3);
    t.same(standby.proxy.requests.filter(isWrite), [], 'until then it writes nothing');

    const start = performance.now();
    await leader.service('application').stop(signal);
    await shop.release({ version: 'v2' });
    const firstWrite = await eventually('a write', () => standby.proxy.requests.find(isWrite));
    await shop.until(ready({ version: 'v2' }));
    const seconds = (firstWrite.at - start) / 1000;
    // The suite runs these tests side by side, so only `npm run faults` holds the time against the limit.
    t.ok(!IN_FULL || seconds <= limit, `its first write came after ${seconds.toFixed(2)} s, of ${limit} s allowed`);
    await space.settled();
  });
}

t.test('two shards lead at once, an app moves between them, and a dependency crosses them', async (t) => {
  const space = await stage.space(t);
  const shard = (name) =>
    stage.operator(space, { settings: { all: { shardSelector: `shard=${name}`, leaderElection: { enabled: true } } } });
  const [a, b] = await Promise.all([shard('a'), shard('b')]);
  for (const operator of [a, b]) for (const service of SERVICES) await untilLeading(operator.service(service));
  const held = await stage.cluster.api.list(leases, 'default');
  t.equal(held.filter(({ metadata }) => metadata.name.includes('-controller-')).length, 6, 'each has its own Lease');
  const appsWrittenBy = ({ proxy }, from = 0) => [
    ...new Set(
      proxy.requests
        .slice(from)
        .filter(isWrite)
        .map(({ name }) => name.split(/[-.]/)[0]),
    ),
  ];

  const web = await space.deploy(demoApp({ dependsOn: [{ name: 'store' }] }), {
    name: 'web',
    labels: { shard: 'b' },
    wait: false,
  });
  const stray = await space.deploy(demoApp(), { name: 'stray', wait: false });
  await web.until(condition('Ready', false, undefined, /store/));
  t.same(await space.list(deployments), []);
  const store = await space.deploy(demoApp(), { name: 'store', labels: { shard: 'a' } });
  await web.until(ready());
  await Promise.all([a.untilQuiet(3), b.untilQuiet(3)]);
  t.same([appsWrittenBy(a), appsWrittenBy(b)], [['store'], ['web']]);
  t.equal((await stray.get()).status.observedGeneration, -1, 'an app of no shard is left alone');

  const [pods, fromA, fromB] = [await store.pods(), a.proxy.requests.length, b.proxy.requests.length];
  await space.patch(applications, 'store', { metadata: { labels: { shard: 'b' } } });
  await b.untilQuiet(2);
  t.same([appsWrittenBy(b, fromB), await store.pods()], [[], pods], 'the move itself writes nothing');
  await store.release({ version: 'v2', replicas: 2 });
  await store.until(ready({ version: 'v2' }));
  await space.until('its revision', async () => (await store.revisions())[1].status.phase === 'Live');
  await space.until('its figures', async () => (await space.get(cacheMetrics, 'store')).status.readyReplicas === 2);
  t.same([appsWrittenBy(a, fromA), appsWrittenBy(b, fromB)], [[], ['store']]);
  await space.settled();
});
