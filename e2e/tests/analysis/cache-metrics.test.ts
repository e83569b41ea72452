/** The live figures of an app. */
import { Redis } from 'ioredis';
import t from 'tap';
import { eventually, images, sharedCluster } from '#e2e/harness/index.ts';
import { resource } from '#shared/kube/resources.ts';
import { untilStatus, VALKEY } from './apps.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks();

t.test("a Valkey's hit ratio matches a known load, read with the operator's password", { skip }, async (t) => {
  const { namespace, password } = VALKEY;
  const namespaces = resource('v1', 'Namespace', 'namespaces');
  await eventually('an earlier run to end', async () => !(await cluster.api.get(namespaces, { name: namespace })));
  const space = await cluster.space(t, { namespace });
  const cache = { name: 'cache', type: 'Deployment', image: images.valkey, port: 6379 };
  const spec = {
    workloads: [{ ...cache, args: ['--requirepass', password, '--save', ''] }],
    metrics: { intervalSeconds: 1, sources: [{ name: 'cache', workload: 'cache', redis: {} }] },
    networkPolicy: { ingress: [{ from: [{ podSelector: {} }] }] },
  };
  const [shop] = await Promise.all([space.deploy(spec), space.deploy(spec, { name: 'stranger' })]);
  await untilStatus(space, 'shop', ({ conditions }) => conditions[0].reason === 'Sampled');

  const [pod] = await shop.pods();
  const client = new Redis({ port: await cluster.forward(t, pod.status.podIP, 6379), host: '127.0.0.1', password });
  t.teardown(() => client.disconnect());
  const reads = Array.from({ length: 400 }, (_, i) => ['get', i < 300 ? 'there' : 'absent']);
  await client.multi([['set', 'there', '1'], ...reads]).exec();

  const { metrics } = await untilStatus(space, 'shop', ({ metrics }) => 'cache.hitRatio' in metrics);
  t.has(metrics, { 'cache.hitRatio': 0.75, 'cache.evictionsPerSecond': 0 });
  t.ok(metrics['cache.usedMemoryBytes'] > 100_000 && metrics['cache.opsPerSecond'] > 10);
  await untilStatus(space, 'stranger', ({ conditions }) => /it wants a password/.test(conditions[0].message));
  t.notMatch(await cluster.operator.logs('cache-metrics'), password);

  const { stdout } = await space.kubectl(['get', 'networkpolicy', '-l', 'app.kubernetes.io/name=shop', '-o', 'json']);
  const rules = JSON.parse(stdout).items.flatMap(({ spec }) => spec.ingress);
  const ours = rules.find(
    ({ from }) => from[0].podSelector.matchLabels?.['app.kubernetes.io/name'] === 'cache-metrics',
  );
  t.match(ours, { ports: [{ port: 6379 }] }, "the app's policy lets the scraper in");
});
