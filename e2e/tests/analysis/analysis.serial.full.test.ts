/** What needs the cluster to itself: outages of what judges a canary, and proof that samples wake nobody. */
import t from 'tap';
import { analysed, pagesApp, pageSource, recordVerdicts, runOutOfTime, untilNoData, untilStatus } from './apps.ts';
import { PROMETHEUS } from './prometheus.ts';
import { metricValue, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks();

t.test(
  'with Prometheus dead or cache-metrics stopped, nothing passes blind and other releases go on',
  { skip },
  async (t) => {
    const sources = [{ name: 'one', prometheus: { query: 'vector(1)' } }];
    const analysis = { minSamples: 1, checks: [{ metric: 'one', max: 2 }] };
    const space = await cluster.space(t);
    const [shop, plain] = await Promise.all([
      space.deploy({ ...pagesApp(), ...analysed(sources, analysis) }),
      space.deploy(pagesApp(), { name: 'plain' }),
    ]);
    const verdicts = await recordVerdicts(space);
    await untilStatus(space, 'shop', ({ metrics }) => metrics?.one === 1);

    await cluster.stopProgram(PROMETHEUS);
    try {
      await shop.patch(pagesApp('v2'));
      await untilNoData(shop, /Prometheus: it refuses connections/);
      await runOutOfTime(shop, /Prometheus: it refuses connections/);
      await cluster.operator.stop('cache-metrics');
    } finally {
      await cluster.resumeProgram(PROMETHEUS);
    }

    const writes = cluster.recordWrites(space.namespace);
    try {
      await Promise.all([shop.patch(pagesApp('v3')), plain.patch(pagesApp('v2'))]);
      await plain.until(ready({ revision: 2 }));
      t.match((await shop.until(stalled('RolledBack', /cache-metrics is not reporting/))).status, {
        currentRevision: 1,
      });
      t.same(
        writes().filter(({ resource }) => resource === 'cachemetrics/status'),
        [],
      );
    } finally {
      await cluster.operator.start('cache-metrics');
    }
    t.notOk(verdicts.some(({ verdict }) => verdict === 'Passed'));
    await untilStatus(space, 'shop', ({ metrics }) => metrics?.one === 1);
  },
);

t.test('20 apps that are sampled every second never wake the application controller', { skip }, async (t) => {
  const space = await cluster.space(t);
  const names = Array.from({ length: 20 }, (_, i) => `app-${i}`);
  const metrics = { intervalSeconds: 1, sources: [pageSource('uptime')] };
  await Promise.all(names.map((name) => space.deploy({ ...pagesApp(), metrics }, { name })));
  const stirrings = async () => {
    const text = await cluster.operator.metrics('application');
    return { events: metricValue(text, 'watch_events_total'), adds: metricValue(text, 'workqueue_adds_total') };
  };

  // The end of the start-up, or of an earlier test, may still stir it. Samples would do so in every round.
  const round = await space.until('five samples of each app with no event and no add', async () => {
    const before = await stirrings();
    const writes = cluster.recordWrites(space.namespace);
    const samplesOf = (app) =>
      writes().filter(({ resource, name }) => resource === 'cachemetrics/status' && name === app);
    await space.until('five samples of each app', () => names.every((name) => samplesOf(name).length >= 5));
    const after = await stirrings();
    return after.events === before.events && after.adds === before.adds && { ...after, writes: writes().length };
  });
  t.ok(round.events > 0 && round.adds > 0, 'both counters do count');
  t.ok(round.writes >= 100, `they stood still through ${round.writes} writes`);
});
