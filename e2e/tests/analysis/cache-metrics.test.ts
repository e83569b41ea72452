/** The live figures of an app, and CacheMetrics that are written by hand. */
import { Redis } from 'ioredis';
import t from 'tap';
import { fromPods, pagesApp, pageSource, untilStatus, VALKEY, WINDOW_SECONDS } from './apps.ts';
import { ask, SCRAPED } from './prometheus.ts';
import { demoApp, eventually, images, ownCluster, sharedCluster } from '#e2e/harness/index.ts';
import { applications, cacheMetrics } from '#shared/api/kinds.ts';
import { API_VERSION } from '#shared/api/names.ts';
import { pods, resource } from '#shared/kube/resources.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks();
t.jobs = 3;

const handWritten = (name, spec) => ({ apiVersion: API_VERSION, kind: 'CacheMetrics', metadata: { name }, spec });

t.test("scraped rates and quantiles agree with Prometheus's own within 5%", { skip }, async (t) => {
  const port = 8080;
  const sources = [
    ...fromPods,
    { name: 'p25', scrape: { port, histogram: 'http_request_duration_seconds', quantile: 0.25 } },
    { name: 'qps', scrape: { port, rate: 'http_requests_total' } },
    { name: 'asked', prometheus: { template: 'request-rate' } },
  ];
  const fields = { replicas: 2, errorRate: 0.2, latencyMs: 30, podTemplate: SCRAPED };
  const shop = await cluster.deploy(t, demoApp({ ...fields, metrics: { intervalSeconds: 1, sources } }), {
    via: 'ingress',
  });
  await shop.fetch('/set?latencyMs=120', { pod: (await shop.pods())[0] });
  const own = `namespace="${shop.namespace}"`;
  const rate = (name, more = '') => `rate(${name}{${own}${more}}[${WINDOW_SECONDS}s])`;
  const quantile = (q) => `histogram_quantile(${q}, sum by (le) (${rate('http_request_duration_seconds_bucket')}))`;
  const qps = `sum(${rate('http_requests_total')})`;
  const errorRate = `sum(${rate('http_requests_total', ',code="500"')}) / ${qps}`;
  const queries = { qps, asked: qps, errorRate, p25: quantile(0.25), p95: quantile(0.95) };
  shop.startTraffic({ rate: 40 });
  const fullWindow = `sum(count_over_time(up{${own}}[1m])) > ${2 * WINDOW_SECONDS}`;
  await shop.space.until('a whole window in Prometheus', () => ask(cluster, fullWindow));

  // The two never read at the same instant, so a stall of the machine can part them for a while.
  const pairs = await shop.space.until('the figures to agree', async () => {
    const { metrics = {}, conditions } = (await shop.space.get(cacheMetrics, 'shop')).status;
    const pairOf = async ([name, query]) => ({ name, ours: metrics[name], theirs: await ask(cluster, query) });
    const pairs = await Promise.all(Object.entries(queries).map(pairOf));
    if (pairs.every(({ ours, theirs }) => Math.abs(ours / theirs - 1) <= 0.05)) return pairs;
    throw new Error(JSON.stringify([pairs, conditions]));
  });
  for (const { name, ours, theirs } of pairs) t.ok(ours > 0, `${name} is ${ours}, and ${theirs} in Prometheus`);
});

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

t.test(
  'one written by hand follows any pods of its namespace, but reads none on the host network',
  { skip },
  async (t) => {
    const space = await cluster.space(t);
    const startPod = (name, container, spec) =>
      space.apply({
        apiVersion: 'v1',
        kind: 'Pod',
        metadata: { name, labels: { tier: name } },
        spec: { containers: [{ name: 'main', ...container }], terminationGracePeriodSeconds: 0, ...spec },
      });
    const { image, command } = pagesApp();
    await startPod('web', { image, command });
    await startPod('broken', { image, command: ['false'] });
    await startPod('host', { image: images.pause }, { hostNetwork: true });
    const sampling = { intervalSeconds: 1, sources: [pageSource('uptime')] };
    const matchExpressions = [{ key: 'tier', operator: 'In', values: ['web', 'broken'] }];
    await space.apply(handWritten('mine', { selector: { matchExpressions }, ...sampling }));
    await space.apply(handWritten('host', { selector: { matchLabels: { tier: 'host' } }, ...sampling }));

    const status = await untilStatus(
      space,
      'mine',
      ({ metrics, readyReplicas, podStatusMap: { broken } }) =>
        metrics.uptime > 0 && broken.restarts > 0 && broken.reason && readyReplicas === 1,
    );
    t.match(status, { replicas: 2, podStatusMap: { web: { ready: true }, broken: { reason: /Error|CrashLoop/ } } });
    await untilStatus(space, 'host', ({ conditions }) => /host network are not read/.test(conditions[0].message));

    await space.delete(pods, 'web');
    t.notOk((await untilStatus(space, 'mine', ({ replicas, metrics }) => replicas === 1 && !metrics)).podStatusMap.web);
  },
);

t.test("an app's own is made once, repaired, and left alone by a restart", async (t) => {
  const own = await ownCluster(t, { kind: 'api' });
  const service = await own.runService('cache-metrics');
  const space = await own.space({ teardown: () => undefined });
  const selector = { matchLabels: { tier: 'web' } };
  await space.apply(handWritten('taken', { selector }));
  await untilStatus(space, 'taken', () => true);

  const writes = own.recordWrites(space.namespace);
  const made = () => space.until('the CacheMetrics', () => space.get(cacheMetrics, 'shop'));
  for (const name of ['taken', 'shop']) await space.deploy(demoApp({ replicas: 0 }), { name, wait: false });
  const { metadata, spec, status } = await made();
  t.match(metadata.ownerReferences, [{ uid: (await space.get(applications, 'shop')).metadata.uid }]);
  t.has(status, { readyReplicas: 0 });

  await service.stop();
  await service.start();
  await space.deploy(demoApp(), { name: 'witness', wait: false });
  await space.until('a write by the new process', () => writes().some(({ name }) => name === 'witness'));
  t.same(
    writes().map(({ verb, name }) => `${verb} ${name}`),
    ['create shop', 'create witness'],
  );
  t.same((await space.get(cacheMetrics, 'taken')).spec, { selector }, 'a hand-written namesake stays as it is');

  await space.patch(cacheMetrics, 'shop', { spec: { selector, intervalSeconds: 5 } });
  t.same(
    (await space.until('the repair', () => made().then((now) => now.metadata.generation === 3 && now))).spec,
    spec,
  );
  await space.delete(cacheMetrics, 'shop');
  t.not((await made()).metadata.uid, metadata.uid);
});

t.test('a source that cannot work is refused at apply, with the cause', async (t) => {
  const space = await cluster.space(t);
  const cases = [
    [{ scrape: { port: 80 } }, /give exactly one of gauge, rate, histogram/],
    [{ scrape: { port: 80, histogram: 'a', quantile: 99 } }, /quantile/],
    [{ scrape: { port: 80, gauge: 'a', path: 'metrics' } }, /path/],
    [{ prometheus: { template: 'error-rate' }, redis: {} }, /give exactly one of scrape, prometheus, redis/],
  ];
  for (const [source, cause] of cases) {
    const spec = { selector: { matchLabels: { a: 'b' } }, sources: [{ name: 'a', ...source }] };
    await t.rejects(space.apply(handWritten('bad', spec)), cause);
  }
});
