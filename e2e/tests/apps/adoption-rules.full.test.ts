import t from 'tap';
import { condition, images, pathOf, ready, simulatedCluster, stalled } from '#e2e/harness/index.ts';
import { applicationRevisions, applications } from '#shared/api/kinds.ts';
import { Annotation, appLabels } from '#shared/api/names.ts';
import * as kinds from '#shared/kube/resources.ts';
import { childrenOf, PRUNED_KINDS } from './children.ts';
import { idleApp, job, sleeper } from './small-pods.ts';
import { handWritten, object } from './hand-written.ts';

const cluster = await simulatedCluster();
t.jobs = 4;

t.test('a Service is taken over only when annotated, and only once our pods are ready', async (t) => {
  const space = await cluster.space(t);
  const theirs = { selector: { app: 'web' }, ports: [{ port: 80, targetPort: 3000 }] };
  await space.apply(object(kinds.services, 'web', { spec: theirs }));
  const ports = [{ name: 'web', port: 8080, servicePort: 80 }];
  const spec = sleeper({ image: images.missing, replicas: 1, serviceName: 'web', ports });
  const shop = await space.deploy(spec, { wait: false });
  await shop.until(stalled('NameConflict', /Service web exists.*annotate it application.example.com\/adopt=shop/));
  await space.patch(kinds.services, 'web', { metadata: { annotations: { [Annotation.adopt]: 'shop' } } });
  await shop.until(condition('Reconciling', true, 'ImagePullBackOff'));
  t.has((await space.get(kinds.services, 'web')).spec, theirs);

  await shop.patch({ image: images.busybox });
  await shop.until(ready());
  const { selector, ports: adopted } = (await space.get(kinds.services, 'web')).spec;
  t.has(selector, appLabels('shop'));
  t.same([selector.app, adopted], [undefined, [{ port: 80, targetPort: 'web', protocol: 'TCP' }]]);
});

t.test('a Service is not taken over while that would cost it a port or its load balancer', async (t) => {
  const space = await cluster.space(t);
  const theirs = { type: 'LoadBalancer', selector: { app: 'web' }, ports: [{ name: 'http', port: 80 }] };
  const annotations = { [Annotation.adopt]: 'shop' };
  const before = await space.apply(object(kinds.services, 'web', { spec: theirs }, { annotations }));
  const shop = await space.deploy(sleeper({ replicas: 1, serviceName: 'web', port: 8080 }), { wait: false });
  await shop.until(stalled('NameConflict', /the type LoadBalancer/));
  await shop.patch({ serviceOverrides: { type: 'LoadBalancer' } });
  await shop.until(stalled('NameConflict', /lacks its port 80/));
  t.same(await space.get(kinds.services, 'web'), before);

  await shop.patch({ port: null, ports: [{ name: 'web', port: 8080, servicePort: 80 }] });
  await shop.until(ready());
  const { ports } = (await space.get(kinds.services, 'web')).spec;
  t.same(ports, [{ ...before.spec.ports[0], targetPort: 'web' }]);
});

const claim = { accessModes: ['ReadWriteOnce'], storageClassName: 'none', resources: { requests: { storage: '1Gi' } } };
const strangers = [
  [kinds.deployments, handWritten('shop-deployment', 0), {}],
  [
    kinds.secrets,
    object(kinds.secrets, 'shop-keys', { stringData: { B: 'theirs' } }),
    { secrets: [{ name: 'keys', generate: ['A'] }] },
  ],
  [
    kinds.persistentVolumeClaims,
    object(kinds.persistentVolumeClaims, 'shop-files', { spec: claim }),
    { storage: [{ name: 'files', size: '1Gi' }] },
  ],
];

for (const [kind, stranger, fields] of strangers) {
  t.test(`a stranger's ${kind.kind} is never overwritten, and the app starts once it is gone`, async (t) => {
    const space = await cluster.space(t);
    const { name } = stranger.metadata;
    await space.apply(stranger);
    const shop = await space.deploy(idleApp(fields), { wait: false });
    await shop.until(stalled('NameConflict', new RegExp(`${kind.kind} ${name} exists`)));
    const { metadata } = await space.get(kind, name);
    t.notOk(metadata.managedFields.some(({ manager }) => manager === 'application-operator'));
    await space.delete(kind, name);
    await shop.until(ready());
  });
}

t.test(
  "another Application's child is not taken, and an object that only copies our labels is not pruned",
  async (t) => {
    const space = await cluster.space(t);
    await space.apply(
      object(kinds.networkPolicies, 'copy', { spec: { podSelector: {} } }, { labels: appLabels('one') }),
    );
    const spec = idleApp({ port: 8080, serviceName: 'web' });
    await space.deploy(spec, { name: 'one' });
    const two = await space.deploy(spec, { name: 'two', wait: false });
    await two.until(stalled('NameConflict', /Service web exists/));
    await space.settled();
    t.equal((await space.get(kinds.services, 'web')).metadata.ownerReferences[0].name, 'one');
    t.ok(await space.get(kinds.networkPolicies, 'copy'));
  },
);

const whole = idleApp({
  port: 8080,
  env: [{ name: 'OLD', value: 'one' }],
  networkPolicy: {},
  config: [{ name: 'settings', data: { A: 'a' } }],
  workloads: [job('migrate', 'true'), { name: 'db', type: 'StatefulSet', replicas: 0 }],
});
const OWNED = [applicationRevisions, kinds.configMaps, ...PRUNED_KINDS];
const listOwned = async (space) =>
  Promise.all(OWNED.map(async (kind) => [kind, await space.list(kind, 'app.kubernetes.io/name=shop')]));

async function assertAdopted(t, shop, before) {
  await shop.until(ready({ revision: 1 }));
  const { uid } = (await shop.get()).metadata;
  const all = async () => (await listOwned(shop.space)).flatMap(([, objects]) => objects);
  const isOwned = ({ metadata }) => metadata.ownerReferences?.[0].uid === uid;
  await shop.space.until('an owner on each', async () => (await all()).every(isOwned));
  t.strictSame(await childrenOf(shop), before);
  t.equal((await shop.revisions()).length, 1);
}

t.test('children that a deleted Application left behind are adopted as they are', async (t) => {
  const shop = await cluster.deploy(t, { ...whole, replicas: 1, port: undefined });
  const { space } = shop;
  await space.settled();
  const uids = async () => (await shop.pods()).map(({ metadata }) => metadata.uid);
  const [{ spec }, before, pods] = [await shop.get(), await childrenOf(shop), await uids()];
  await space.delete(applications, 'shop', { propagationPolicy: 'Orphan' });
  await space.until('the deletion', async () => !(await space.get(applications, 'shop')));
  await space.apply(shop.manifest(spec));
  await assertAdopted(t, shop, before);
  t.same(await uids(), pods, 'no pod was replaced, and the Job did not run again');
});

/** As a backup tool restores it: by a plain create, with no owner, no status and nothing that the cluster hands out. */
function restored({ apiVersion, kind }, { metadata: { name, labels, annotations }, ...body }) {
  const handedOut = /^(status|clusterIPs|(batch.kubernetes.io\/)?controller-uid)$/;
  const revive = (key, value) => (handedOut.test(key) || (key === 'clusterIP' && value !== 'None') ? undefined : value);
  const copy = JSON.parse(
    JSON.stringify({ ...body, apiVersion, kind, metadata: { name, labels, annotations } }),
    revive,
  );
  if (kind === 'Job') delete copy.spec.selector;
  return copy;
}

t.test('a backup that is restored elsewhere is adopted, and later edits take full effect', async (t) => {
  const original = await cluster.deploy(t, whole);
  await original.space.settled();
  const space = await cluster.space(t);
  for (const [kind, objects] of [...(await listOwned(original.space)), [applications, [await original.get()]]]) {
    const url = `${pathOf(kind, space)}?fieldManager=restore`;
    for (const one of objects) await cluster.api.request('POST', url, restored(kind, one));
  }
  const shop = space.app('shop');
  await assertAdopted(t, shop, await childrenOf(original));
  t.same(await shop.pods('migrate'), [], 'the Job did not run again');

  await shop.patch({ env: null });
  await shop.until(ready({ revision: 2 }));
  t.equal((await space.get(kinds.deployments, 'shop-deployment')).spec.template.spec.containers[0].env, undefined);
});
