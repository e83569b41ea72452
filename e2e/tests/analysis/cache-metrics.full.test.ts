/** Figures against Prometheus's own, and CacheMetrics that are written by hand. */
import t from 'tap';
import { demoApp, images, sharedCluster } from '#e2e/harness/index.ts';
import { cacheMetrics } from '#shared/api/kinds.ts';
import { pods } from '#shared/kube/resources.ts';
import { fromPods, pagesApp, pageSource, untilStatus, WINDOW_SECONDS } from './apps.ts';
import { ask, SCRAPED } from './prometheus.ts';
import { handWritten } from './hand-written.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks();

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
