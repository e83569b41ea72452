import t from 'tap';
import { demoApp, demoFields, images, ready, simulatedCluster, stalled } from '#e2e/harness/index.ts';
import { applicationRevisions } from '#shared/api/kinds.ts';
import * as kinds from '#shared/kube/resources.ts';

const cluster = await simulatedCluster();
t.jobs = 3;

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
