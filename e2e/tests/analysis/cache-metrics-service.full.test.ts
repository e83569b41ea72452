/** `cache-metrics` by itself, with no pod to read. */
import t from 'tap';
import { demoApp, ownCluster } from '#e2e/harness/index.ts';
import { applications, cacheMetrics } from '#shared/api/kinds.ts';
import { untilStatus } from './apps.ts';
import { handWritten } from './hand-written.ts';

const cluster = await ownCluster(t, { kind: 'api' });

t.test("an app's own is made once, repaired, and left alone by a restart", async (t) => {
  const service = await cluster.runService('cache-metrics');
  const space = await cluster.space({ teardown: () => undefined });
  const selector = { matchLabels: { tier: 'web' } };
  await space.apply(handWritten('taken', { selector }));
  await untilStatus(space, 'taken', () => true);

  const writes = cluster.recordWrites(space.namespace);
  const made = () => space.until('the CacheMetrics', () => space.get(cacheMetrics, 'shop'));
  for (const name of ['taken', 'shop']) await space.deploy(demoApp({ replicas: 0 }), { name, wait: false });
  const { metadata, spec, status } = await made();
  t.match(metadata.ownerReferences, [{ uid: (await space.get(applications, 'shop')).metadata.uid }]);
  t.has(status, { readyReplicas: 0 });

  await service.stop();
  await service.start();
  await space.deploy(demoApp(), { name: 'witness', wait: false });
  await space.until('a write by the new process', () => writes().some(({ name }) => name === 'witness'));
  t.same(
    writes().map(({ verb, name }) => `${verb} ${name}`),
    ['create shop', 'create witness'],
  );
  t.same((await space.get(cacheMetrics, 'taken')).spec, { selector }, 'a hand-written namesake stays as it is');

  await space.patch(cacheMetrics, 'shop', { spec: { selector, intervalSeconds: 5 } });
  t.same(
    (await space.until('the repair', () => made().then((now) => now.metadata.generation === 3 && now))).spec,
    spec,
  );
  await space.delete(cacheMetrics, 'shop');
  t.not((await made()).metadata.uid, metadata.uid);
});

t.test('a source that cannot work is refused at apply, with the cause', async (t) => {
  const space = await cluster.space(t);
  const cases = [
    [{ scrape: { port: 80 } }, /give exactly one of gauge, rate, histogram/],
    [{ scrape: { port: 80, histogram: 'a', quantile: 99 } }, /quantile/],
    [{ scrape: { port: 80, gauge: 'a', path: 'metrics' } }, /path/],
    [{ prometheus: { template: 'error-rate' }, redis: {} }, /give exactly one of scrape, prometheus, redis/],
  ];
  for (const [source, cause] of cases) {
    const spec = { selector: { matchLabels: { a: 'b' } }, sources: [{ name: 'a', ...source }] };
    await t.rejects(space.apply(handWritten('bad', spec)), cause);
  }
});
