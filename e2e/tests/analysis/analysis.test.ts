/** A canary that judges itself. */
import t from 'tap';
import { sharedCluster } from '#e2e/harness/index.ts';
import { analysed, analysedDemo, fromPrometheus, runOutOfTime, untilNoData } from './apps.ts';
import { SCRAPED } from './prometheus.ts';
import { checks, judgesThreeCandidates } from './three-candidates.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks();

t.test(
  'through Prometheus, bad and slow candidates are rolled back and a healthy one is promoted',
  { skip },
  async (t) => {
    const shop = await judgesThreeCandidates(t, cluster, {
      ...analysedDemo(fromPrometheus, { checks }),
      podTemplate: SCRAPED,
    });
    if (process.env.E2E_QUICK) return;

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
