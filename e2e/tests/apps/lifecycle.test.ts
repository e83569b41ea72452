import t from 'tap';
import { APP_CHART, demoApp, demoFields, images, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { applicationRevisions } from '#shared/api/kinds.ts';
import * as kinds from '#shared/kube/resources.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');
t.jobs = 3;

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

t.test('deleting an Application removes its children and keeps its volumes', async (t) => {
  const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  const statefulSpec = { volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claim }] };
  const spec = demoApp({
    storage: [{ name: 'uploads', size: '1Gi', accessModes: ['ReadWriteMany'], mountPath: '/uploads' }],
    workloads: [
      { name: 'db', type: 'StatefulSet', ...demoFields(), statefulSpec },
      { name: 'report', type: 'CronJob', schedule: '0 2 29 2 *' },
    ],
  });
  const shop = await cluster.deploy(t, spec, { via: 'ingress' });
  const { space } = shop;
  const namesOf = async (...some) =>
    (await Promise.all(some.map((kind) => space.list(kind)))).flat().map(({ metadata }) => metadata.name);
  const children = [kinds.deployments, kinds.statefulSets, kinds.cronJobs, kinds.services, kinds.ingresses];
  for (const kind of children) t.not((await namesOf(kind)).length, 0, `it has a ${kind.kind}`);
  await space.settled();

  await shop.delete();
  await space.until(
    'no child',
    async () => (await namesOf(...children, kinds.pods, applicationRevisions)).length === 0,
  );
  const claims = await space.list(kinds.persistentVolumeClaims);
  t.same(
    claims.map(({ metadata, status }) => [metadata.name, status.phase, metadata.deletionTimestamp]),
    ['data-shop-db-0', 'shop-uploads'].map((name) => [name, 'Bound', undefined]),
  );
});

t.test('broken Applications do not hold up a sound one', async (t) => {
  const space = await cluster.space(t);
  const unpullable = await space.deploy(demoApp({ image: images.missing }), { name: 'unpullable', wait: false });
  // More of them than the controller has workers.
  const names = Array.from({ length: 20 }, (_, index) => `refused-${index}`);
  const refusedSpec = demoApp({ resources: { requests: { memory: '2Mi' }, limits: { memory: '1Mi' } } });
  const refused = await Promise.all(names.map((name) => space.deploy(refusedSpec, { name, wait: false })));

  const shop = await space.deploy(demoApp());
  await shop.release({ version: 'v2' });
  t.equal((await shop.until(ready())).status.currentVersion, 'v2');
  for (const app of refused) await app.until(stalled(undefined, /memory/));
  await unpullable.until('a message with the image', ({ status }) => status.message.includes(images.missing));
});

t.test('a mistake is refused at kubectl apply, by the name of its field', async (t) => {
  const space = await cluster.space(t);
  const mistakes = [
    [{ port: 70000 }, /spec\.port/],
    [{ rolloutStrategy: 'Rainbow' }, /spec\.rolloutStrategy.*"Rainbow".*"Canary"/],
    [{ replcias: 2 }, /unknown field "spec\.replcias"/],
    [{ workloads: [{ name: 'report', type: 'CronJob' }] }, /spec\.workloads\[0\].*schedule/],
  ];
  for (const [fields, message] of mistakes) {
    const input = JSON.stringify(space.app('shop').manifest(demoApp(fields)));
    await t.rejects(space.kubectl(['apply', '--filename=-'], { input }), message);
  }
});
