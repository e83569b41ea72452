import t from 'tap';
import { demoApp, demoFields, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { awaitingPromotion, canary, manual } from './story.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('gateway');

const listeningOn = (port) => ({ port, env: [{ name: 'DEMO_LISTEN', value: String(port) }] });

async function assertNoneFailed(t, traffic) {
  const { failures, answers } = await traffic.stop();
  t.same(failures.slice(0, 5), [], `none of ${answers.length} requests failed`);
}

const portChanges = {
  "a Service's numeric target": (port) => ({ serviceOverrides: { ports: [{ port: 80, targetPort: port }] } }),
  "the Service's own port": () => ({}),
};
for (const [what, serviceAt] of Object.entries(portChanges)) {
  t.test(`no request fails when a canary moves ${what}, whether it is aborted or promoted`, { skip }, async (t) => {
    const space = await cluster.space(t);
    const fields = { ...canary([manual(50)]), ...listeningOn(8080), ...serviceAt(8080) };
    const shop = await space.deploy(demoApp(fields), { via: 'gateway' });
    const traffic = shop.startTraffic();
    await shop.release({ version: 'v2', ...listeningOn(9090), ...serviceAt(9090) });
    await shop.until(awaitingPromotion(2));
    await traffic.untilVersions('v1', 'v2');
    await shop.command('abort');
    await shop.until(stalled('RolledBack'));
    t.same(await traffic.versionsFromNow(), ['v1']);
    await shop.command('retry');
    await shop.until(awaitingPromotion(2));
    await shop.command('promote');
    await shop.until(ready({ version: 'v2' }));
    t.same(await traffic.versionsFromNow(), ['v2']);
    await assertNoneFailed(t, traffic);
  });
}

t.test('v1 answers a path that a release moves to a new workload which crashes', { skip }, async (t) => {
  const space = await cluster.space(t);
  const shop = await space.deploy(demoApp(), { via: 'gateway' });
  const traffic = shop.startTraffic({ path: '/api' });
  const withApi = (tuning) => ({
    workloads: [{ name: 'api', type: 'Deployment', port: 8080, ...demoFields({ version: 'v2', ...tuning }) }],
    route: {
      rules: [
        { matches: [{ path: { value: '/api' } }], backendRefs: [{ name: 'shop-api' }] },
        { backendRefs: [{ name: 'shop-service' }] },
      ],
    },
  });
  await shop.patch({ ...withApi({ fault: 'crash' }), rolloutConfig: { progressDeadlineSeconds: 10 } });
  await shop.until(stalled('RolledBack'));
  t.same(await traffic.versionsFromNow(), ['v1']);
  await shop.patch({ ...withApi(), rolloutConfig: null });
  await shop.until(ready());
  await traffic.untilVersions('v2');
  await assertNoneFailed(t, traffic);
});

t.test('a candidate with no traffic lets no serving pod be evicted', { skip: cluster.lacks('pods') }, async (t) => {
  const space = await cluster.space(t);
  // The replacement of an evicted pod takes this long, so it cannot make room for the second eviction.
  const fields = { replicas: 2, startDelayMs: 5000, disruptionBudget: { minAvailable: 1 } };
  const shop = await space.deploy(
    demoApp({ ...fields, rolloutStrategy: 'BlueGreen', rolloutConfig: { autoPromote: false } }),
  );
  const [first, second] = await shop.pods();
  await shop.release({ version: 'v2' });
  await shop.until(awaitingPromotion(2));
  const evict = ({ metadata: { name, namespace } }) =>
    cluster.api.request('POST', `/api/v1/namespaces/${namespace}/pods/${name}/eviction`, {
      apiVersion: 'policy/v1',
      kind: 'Eviction',
      metadata: { name, namespace },
    });
  await evict(first);
  await t.rejects(evict(second), /disruption budget/);
  await shop.command('promote');
  await shop.until(ready({ version: 'v2' }));
});
