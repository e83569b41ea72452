/** Canaries that judge themselves. */
import t from 'tap';
import {
  analysed,
  analysedDemo,
  fromPods,
  fromPrometheus,
  pagesApp,
  pageSource,
  recordVerdicts,
  runOutOfTime,
  untilNoData,
} from './apps.ts';
import { SCRAPED } from './prometheus.ts';
import { atStep, demoApp, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks();
t.jobs = 3;

const checks = [
  { metric: 'errorRate', max: 0.01 },
  { metric: 'p95', maxRatioToStable: 3 },
];
/** At 5% errors, the counts settle it by this many requests. */
const ENOUGH_REQUESTS = 240;

async function judgesThreeCandidates(t, spec) {
  const shop = await cluster.deploy(t, spec, { via: 'nginx' });
  const verdicts = await recordVerdicts(shop.space);
  const traffic = shop.startTraffic({ rate: 80 });

  await shop.release({ version: 'v2', errorRate: 0.05 });
  const { status } = await shop.until(stalled('RolledBack'));
  t.match(status.message, /errorRate is 0\.0[456]\d*, above the limit of 0\.01, over \d+ requests/);
  const withEnough = verdicts.filter(({ figures }) => figures[0].requests >= ENOUGH_REQUESTS);
  t.ok(withEnough.length <= 1, 'the first sample with enough requests ended it');
  const failed = await shop.space.until('the analysis on the revision', async () => {
    const { analysis } = (await shop.revisions())[1].status;
    return analysis?.verdict === 'Failed' && analysis;
  });
  t.match(failed.figures[0], { metric: 'errorRate', max: 0.01, value: Number, requests: Number });
  t.comment(status.message, `Sampled ${failed.sampledAt}, rolled back by ${status.lastUpdated}.`);
  await traffic.untilVersions('v1');

  await shop.release({ version: 'v3', latencyMs: 100 });
  await shop.until(stalled('RolledBack', /p95 is .*above 3 times the stable track's/));

  await shop.release({ version: 'v4' });
  await shop.until(ready({ version: 'v4' }));
  t.match(verdicts.at(-1), { verdict: 'Passed' });
  await traffic.stop();
  return shop;
}

t.test(
  'through Prometheus, bad and slow candidates are rolled back and a healthy one is promoted',
  { skip },
  async (t) => {
    const shop = await judgesThreeCandidates(t, { ...analysedDemo(fromPrometheus, { checks }), podTemplate: SCRAPED });

    const nothing = [
      { name: 'empty', prometheus: { query: 'sum(no_such_series{pod=~"{{pods}}"})' } },
      { name: 'nan', prometheus: { query: '0/0' } },
      { name: 'wrong', prometheus: { query: 'sum(' } },
    ];
    const analysis = { minSamples: 1, checks: nothing.map(({ name }) => ({ metric: name, max: 1 })) };
    await shop.release({ version: 'v1', ...analysed(nothing, analysis) });
    await untilNoData(shop, /no series matches/, /its value is NaN/, /answers 400: .*parse error/);
    const { status } = await runOutOfTime(shop, /no verdict/);
    t.equal(status.currentVersion, 'v4', 'a query that gives no series, NaN or only errors never promotes');
  },
);

t.test(
  'from the pods alone, bad and slow candidates are rolled back and a healthy one is promoted',
  { skip },
  async (t) => {
    await judgesThreeCandidates(t, analysedDemo(fromPods, { checks }));
  },
);

t.test('a verdict does not carry over to the next step, nor to the next attempt', { skip }, async (t) => {
  const analysis = { minSamples: 1, checks: [{ metric: 'errorRate', max: 0.1 }] };
  const steps = [{ weight: 50, manual: true }, { weight: 100 }];
  const shop = await cluster.deploy(t, analysedDemo(fromPods, analysis, { steps }), { via: 'nginx' });
  const verdicts = await recordVerdicts(shop.space);
  const traffic = shop.startTraffic({ rate: 80 });
  await shop.release({ version: 'v2' });
  await shop.until(atStep(1));
  const passed = await shop.space.until('a pass', () => verdicts.find(({ verdict }) => verdict === 'Passed'));
  await traffic.stop();

  await shop.command('promote');
  await shop.until(atStep(2));
  await untilNoData(shop, /no requests; a verdict needs about 35 requests/);
  await shop.command('abort');
  await shop.until(stalled('RolledBack'));
  await shop.command('retry');
  await shop.until(atStep(1));
  await untilNoData(shop, /no requests/);
  await runOutOfTime(shop, /no requests; a verdict needs about 35 requests/);

  const later = verdicts.filter(({ uid }) => uid !== passed.uid);
  t.equal(new Set(later.map(({ uid }) => uid)).size, 2, 'each had an analysis of its own');
  t.same(
    later.filter(({ verdict, figures }) => verdict === 'Passed' || figures[0].requests > 0),
    [],
  );
});

t.test('BlueGreen compares with what the old track did before the switch', { skip }, async (t) => {
  const fields = analysed(fromPods, { checks: [checks[1]] }, { steps: undefined, scaleDownDelaySeconds: 120 });
  const shop = await cluster.deploy(t, demoApp({ ...fields, rolloutStrategy: 'BlueGreen' }), { via: 'ingress' });
  const traffic = shop.startTraffic();
  await traffic.sample(100);
  await shop.release({ version: 'v2', latencyMs: 100 });
  const { status } = await shop.until(stalled('RolledBack'));
  t.match(status.message, /p95 is .*above 3 times the stable track's/);
  await traffic.untilVersions('v1');
});

t.test('a hanging, huge, empty or NaN page never promotes, and holds up no other app', { skip }, async (t) => {
  const causes = { hanging: /not answer in time/, huge: /larger than/, empty: /no series/, nan: /NaN/ };
  const judgedOn = (names) => analysed(names.map(pageSource), { checks: names.map((metric) => ({ metric, min: 0 })) });
  const [blind, sound] = [judgedOn(Object.keys(causes)), judgedOn(['uptime'])];
  const space = await cluster.space(t);
  const restarts = async () =>
    (await cluster.operator.pods('cache-metrics')).map(({ status }) => status.containerStatuses[0].restartCount);
  const before = await restarts();
  const [shop, neighbour] = await Promise.all([
    space.deploy({ ...pagesApp(), ...blind }),
    space.deploy({ ...pagesApp(), ...sound }, { name: 'neighbour' }),
  ]);

  await shop.patch(pagesApp('v2'));
  await untilNoData(shop, ...Object.values(causes));
  await neighbour.patch(pagesApp('v2'));
  await neighbour.until(ready({ revision: 2 }));

  t.equal((await runOutOfTime(shop, /no verdict/)).status.currentRevision, 1);
  t.same(await restarts(), before);
});
