import t from 'tap';
import { demoApp, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { Traffic } from '#e2e/harness/traffic.ts';
import { SlowBalancer } from './slow-balancer.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');
// They do little but wait.
t.jobs = 5;

async function behindBalancer(t, fields, via) {
  const space = await cluster.space(t);
  const balancer = new SlowBalancer(space);
  const shop = await space.deploy(demoApp(fields), { via });
  await space.until('the balancer to add the first pods', () => balancer.isServing);
  const traffic = new Traffic(space, () => balancer.next(), { rate: 5 });
  const until = ({ what, isMet }) =>
    space.until(
      what,
      async () => {
        const app = await shop.get();
        return app.status.observedGeneration === app.metadata.generation && isMet(app);
      },
      300,
    );
  return { shop, traffic, until };
}

async function assertNoneFailed(t, traffic, version) {
  t.same(await traffic.versionsFromNow(), [version]);
  const { failures, answers } = await traffic.stop();
  t.same(failures.slice(0, 5), [], `none of ${answers.length} requests failed`);
}

const proxyLagSeconds = 30;
const steps = [{ weight: 50, holdSeconds: 1 }];

t.test('BlueGreen, and its rollback', { skip }, async (t) => {
  const fields = { rolloutStrategy: 'BlueGreen', rolloutConfig: { proxyLagSeconds } };
  const { shop, traffic, until } = await behindBalancer(t, fields);
  await shop.release({ version: 'v2' });
  await until(ready({ version: 'v2' }));
  t.same(await traffic.versionsFromNow(), ['v2']);
  await shop.command('rollback', 1);
  await until(stalled('RolledBack'));
  await assertNoneFailed(t, traffic, 'v1');
});

const releases = {
  'a Canary by replicas': [{ rolloutStrategy: 'Canary', rolloutConfig: { proxyLagSeconds, steps } }],
  'a Canary by a route': [{ rolloutStrategy: 'Canary', rolloutConfig: { proxyLagSeconds, steps } }, 'gateway'],
  RollingUpdate: [{ replicas: 2, rolloutConfig: { proxyLagSeconds } }],
};
for (const [what, [fields, via]] of Object.entries(releases)) {
  t.test(what, { skip: cluster.lacks(via ?? 'pods') }, async (t) => {
    const { shop, traffic, until } = await behindBalancer(t, fields, via);
    await shop.release({ version: 'v2' });
    await until(ready({ version: 'v2' }));
    await assertNoneFailed(t, traffic, 'v2');
  });
}

t.test('with the default lag, the same balancer fails requests', { skip }, async (t) => {
  const { shop, traffic, until } = await behindBalancer(t, { rolloutStrategy: 'BlueGreen' });
  await shop.release({ version: 'v2' });
  await until(ready({ version: 'v2' }));
  t.match((await traffic.stop()).failures[0], { error: /no endpoint for shop-service/ });
});
