import t from 'tap';
import { demoApp, ready, sharedCluster } from '#e2e/harness/index.ts';
import { Annotation } from '#shared/api/names.ts';
import * as kinds from '#shared/kube/resources.ts';
import { handWritten, object } from './hand-written.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

t.test('a hand-written app under traffic moves under an Application with no failed request', { skip }, async (t) => {
  const space = await cluster.space(t);
  const shop = space.app('shop', 'ingress');
  const spec = demoApp({ version: 'v2', serviceName: 'web', startDelayMs: 1500 });
  const items = [
    handWritten('web', 1),
    object(kinds.services, 'web', { spec: { selector: { app: 'web' }, ports: [{ name: 'http', port: 8080 }] } }),
    object(kinds.ingresses, 'shop-ingress', { spec: shop.manifest(spec).spec.ingress }),
  ];
  await space.kubectl(['apply', '--filename=-'], { input: items.map((item) => JSON.stringify(item)).join('\n') });
  await shop.untilAnswering();
  await shop.untilAnswering({ service: 'web' });
  const streams = [shop.startTraffic(), shop.startTraffic({ service: 'web' })];
  const before = await space.get(kinds.services, 'web');

  await space.kubectl(['annotate', 'service/web', 'ingress/shop-ingress', `${Annotation.adopt}=shop`]);
  await space.apply(shop.manifest(spec));
  await shop.until(ready());
  for (const traffic of streams) await traffic.untilVersions('v2');
  await space.delete(kinds.deployments, 'web');
  await space.until('the old pod to end', async () => (await space.list(kinds.pods, 'app=web')).length === 0);

  for (const traffic of streams) {
    await traffic.stop();
    t.same(traffic.failures, [], `none of ${traffic.answers.length} requests failed`);
    t.same(traffic.versions, ['v1', 'v2']);
  }
  const [service, ingress] = [await space.get(kinds.services, 'web'), await space.get(kinds.ingresses, 'shop-ingress')];
  t.same([service.metadata.uid, service.spec.clusterIP], [before.metadata.uid, before.spec.clusterIP]);
  for (const { metadata } of [service, ingress]) t.match(metadata.ownerReferences, [{ kind: 'Application' }]);
});
