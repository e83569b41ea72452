/** Canaries that judge themselves: other sources, other strategies, and figures that cannot be had. */
import t from 'tap';
import { atStep, demoApp, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import {
  analysed,
  analysedDemo,
  fromPods,
  pagesApp,
  pageSource,
  recordVerdicts,
  runOutOfTime,
  untilNoData,
} from './apps.ts';
import { checks, judgesThreeCandidates } from './three-candidates.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks();

t.test(
  'from the pods alone, bad and slow candidates are rolled back and a healthy one is promoted',
  { skip },
  async (t) => {
    await judgesThreeCandidates(t, cluster, analysedDemo(fromPods, { checks }));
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
