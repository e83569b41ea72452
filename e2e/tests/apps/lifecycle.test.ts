import t from 'tap';
import { demoApp, images, sharedCluster } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

t.test('a rolling update under constant traffic fails no request', { skip }, async (t) => {
  const shop = await cluster.deploy(t, demoApp({ version: 'v1', replicas: 3 }), { via: 'ingress' });
  await shop.untilAnswering({ service: 'shop-service' });
  const throughIngress = shop.startTraffic({ rate: 40 });
  const toService = shop.startTraffic({ service: 'shop-service' });

  await shop.release({ version: 'v2', startDelayMs: 1000 });
  await shop.space.kubectl(['wait', '--for=condition=Ready', '--timeout=2m', 'application/shop']);
  const running = (await shop.pods()).map(({ spec }) => spec.containers[0].image);
  t.same(running, Array(3).fill(images.demo('v2')), 'kubectl wait returns only when the new version serves');

  await shop.space.until('the old pods to end', async () => (await shop.space.list(kinds.pods)).length === 3);
  for (const traffic of [throughIngress, toService]) {
    t.same(await traffic.versionsFromNow(), ['v2']);
    await traffic.stop();
    t.same(traffic.failures, [], `none of ${traffic.answers.length} requests failed`);
    t.same(traffic.versions, ['v1', 'v2']);
  }
});
