import t from 'tap';
import { APP_CHART, demoApp, sharedCluster } from '#e2e/harness/index.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

t.test('helm --wait returns only when the new version serves', { skip }, async (t) => {
  const space = await cluster.space(t);
  const shop = space.app('shop');
  for (const version of ['v1', 'v2']) {
    const input = JSON.stringify({ spec: demoApp({ version, startDelayMs: 3000 }) });
    await space.helm(['upgrade', '--install', '--wait', '--timeout=2m', '--values=-', 'shop', APP_CHART], { input });
    const answers = await Promise.all((await shop.pods()).map((pod) => shop.fetch('/', { pod })));
    t.same(
      answers.map(({ body }) => body),
      [`Hello from ${version}\n`],
    );
  }
});
