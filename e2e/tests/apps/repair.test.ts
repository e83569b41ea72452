import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { condition, pathOf, ready, simulatedCluster, stalled } from '#e2e/harness/index.ts';
import { applications } from '#shared/api/kinds.ts';
import { Annotation, Label } from '#shared/api/names.ts';
import * as kinds from '#shared/kube/resources.ts';
import { childrenOf, PRUNED_KINDS } from './children.ts';
import { idleApp, sleeper } from './small-pods.ts';

const cluster = await simulatedCluster();
t.jobs = 4;

const from = [
  { namespaceSelector: { matchLabels: { team: 'front' } }, podSelector: { matchLabels: { role: 'proxy' } } },
  { ipBlock: { cidr: '10.0.0.0/8', except: ['10.1.0.0/16'] } },
  { podSelector: {} },
];
const spec = idleApp({
  port: 8080,
  readinessProbe: undefined,
  env: [{ name: 'MODE', value: 'live' }],
  podTemplate: { spec: { volumes: [{ name: 'scratch', emptyDir: {} }] } },
  disruptionBudget: { maxUnavailable: 1 },
  networkPolicy: { ingress: [{ from, ports: [{ port: 8080, protocol: 'TCP' }] }], egress: [{}] },
  workloads: [
    { name: 'db', type: 'StatefulSet', replicas: 0 },
    { name: 'agent', type: 'DaemonSet', podTemplate: { spec: { nodeSelector: { pool: 'none' } } } },
    { name: 'nightly', type: 'CronJob', schedule: '0 2 29 2 *' },
  ],
});

const CONTAINER = '/spec/template/spec/containers/0';
const MAIN = [kinds.deployments, 'shop-deployment'];
const SERVICE = [kinds.services, 'shop-service'];
const POLICY = [kinds.networkPolicies, 'shop-policy'];
const fromPod = { name: 'MODE', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } };

/** An edit with no value removes the field. */
const edits = {
  "a Service's port": [...SERVICE, '/spec/ports/0/port', 81],
  'a probe changed from TCP to HTTP': [...MAIN, `${CONTAINER}/readinessProbe`, { httpGet: { port: 8080 } }],
  '`value` changed to `valueFrom`': [...MAIN, `${CONTAINER}/env/0`, fromPod],
  'the image': [...MAIN, `${CONTAINER}/image`, 'other'],
  'a removed variable': [...MAIN, `${CONTAINER}/env`],
  'the strategy': [...MAIN, '/spec/strategy', { type: 'Recreate' }],
  'the replicas': [...MAIN, '/spec/replicas', 1],
  'a volume whose source is empty': [...MAIN, '/spec/template/spec/volumes/0', { name: 'scratch', downwardAPI: {} }],
  "a Service's selector": [...SERVICE, '/spec/selector', { app: 'other' }],
  "a Service's type": [...SERVICE, '/spec/type', 'NodePort'],
  'the label by which it is watched': [...SERVICE, `/metadata/labels/${Label.managedBy.replace('/', '~1')}`],
  'its owner': [...SERVICE, '/metadata/ownerReferences'],
  "a policy's `from`": [...POLICY, '/spec/ingress/0/from'],
  'a rule that allows everything': [...POLICY, '/spec/egress'],
  'a budget': [kinds.disruptionBudgets, 'shop-deployment', '/spec/maxUnavailable', 5],
  'a schedule': [kinds.cronJobs, 'shop-nightly', '/spec/schedule', '0 3 29 2 *'],
  "an Ingress's host": [kinds.ingresses, 'shop-ingress', '/spec/rules/0/host', 'other.test'],
};

function edit({ namespace }, kind, name, path, value) {
  const patch = [{ op: value === undefined ? 'remove' : 'replace', path, value }];
  const url = `${pathOf(kind, { namespace, name })}?fieldManager=kubectl-edit`;
  return cluster.api.request('PATCH', url, patch, 'application/json-patch+json');
}

async function assertRestored(t, app, before, what, resources) {
  const isRestored = async () => isDeepStrictEqual(await childrenOf(app, resources), before);
  await app.space.until(what, isRestored, 60).catch(() => undefined);
  t.strictSame(await childrenOf(app, resources), before, what);
}

t.test('an edited child is repaired, with no new revision', async (t) => {
  const shop = await cluster.deploy(t, spec, { via: 'ingress' });
  t.strictSame((await shop.space.get(...POLICY)).spec.ingress[0].from, from, "a policy's `from` arrives intact");
  for (const [what, [kind, ...change]] of Object.entries(edits)) {
    const before = await childrenOf(shop, [kind]);
    await edit(shop, kind, ...change);
    await assertRestored(t, shop, before, what, [kind]);
  }
  await shop.until(ready({ revision: 1 }));
});

t.test('a deleted child of each Kind comes back', async (t) => {
  const shop = await cluster.deploy(t, { ...spec, config: [{ name: 'a', data: { A: 'a' } }] }, { via: 'ingress' });
  const resources = [...PRUNED_KINDS, kinds.configMaps];
  const before = await childrenOf(shop, resources);
  for (const [kind, name] of Object.keys(before).map((key) => key.split('/'))) {
    await shop.space.delete(
      resources.find((one) => one.kind === kind),
      name,
    );
  }
  await assertRestored(t, shop, before, `all ${Object.keys(before).length} of them`, resources);
  await shop.until(ready({ revision: 1 }));
});

t.test('what others add to a child stays through a release', async (t) => {
  const shop = await cluster.deploy(t, idleApp({ env: [{ name: 'OURS', value: 'one' }] }));
  const { space } = shop;
  await space.kubectl(['set', 'env', 'deployment/shop-deployment', 'THEIRS=kept']);
  await space.patch(...MAIN, { metadata: { annotations: { note: 'kept' } } });
  await shop.patch({ env: null });
  await shop.until(ready({ revision: 2 }));
  const { metadata, spec } = await space.get(...MAIN);
  t.same(
    [metadata.annotations.note, spec.template.spec.containers[0].env],
    ['kept', [{ name: 'THEIRS', value: 'kept' }]],
  );
});

const mark = (value) => ({ metadata: { annotations: { [Annotation.unmanaged]: value } } });

t.test('an unmanaged child is neither repaired nor pruned until the annotation goes', async (t) => {
  const shop = await cluster.deploy(t, idleApp({ port: 8080, networkPolicy: {} }));
  const { space } = shop;
  await space.patch(...SERVICE, { ...mark('true'), spec: { type: 'NodePort' } });
  await space.patch(...POLICY, mark('true'));
  await shop.until(condition('Ready', true, undefined, /unmanaged: Service shop-service, NetworkPolicy shop-policy/));
  await shop.patch({ networkPolicy: null });
  await shop.until(ready({ revision: 2 }));
  await space.settled();
  t.equal((await space.get(...SERVICE)).spec.type, 'NodePort');
  t.ok(await space.get(...POLICY));

  for (const child of [SERVICE, POLICY]) await space.patch(...child, mark(null));
  await space.until('the repair', async () => (await space.get(...SERVICE)).spec.type === 'ClusterIP');
  await space.until('the pruning', async () => !(await space.get(...POLICY)));
});

t.test('a release that an unmanaged workload would miss is Stalled, not Ready', async (t) => {
  const shop = await cluster.deploy(t, idleApp());
  await shop.space.patch(...MAIN, mark('true'));
  await shop.until(condition('Ready', true, undefined, /unmanaged: Deployment shop-deployment/));
  await shop.patch({ args: ['new'] });
  t.equal((await shop.until(stalled('Unmanaged', /shop-deployment/))).status.currentRevision, 1);
  await shop.space.patch(...MAIN, mark(null));
  await shop.until(ready({ revision: 2 }));
});

t.test('turning hpa on and off never dips the replicas, and nothing fights the autoscaler', async (t) => {
  const worker = sleeper({ name: 'worker', type: 'Deployment', replicas: 2 });
  const shop = await cluster.deploy(t, sleeper({ replicas: 2, workloads: [worker] }));
  const { space } = shop;
  const sizes = { 'shop-deployment': [], 'shop-worker': [] };
  const watching = new AbortController();
  t.teardown(() => watching.abort());
  void (async () => {
    for await (const { object } of cluster.api.watch(kinds.deployments, space.namespace, watching.signal)) {
      const seen = sizes[object.metadata.name];
      if (seen.at(-1) !== object.spec.replicas) seen.push(object.spec.replicas);
    }
  })();
  await space.until('the watch', () => Object.values(sizes).every((seen) => seen.length > 0));

  const hpa = { minReplicas: 1, maxReplicas: 5 };
  await shop.patch({ hpa, replicas: 1, workloads: [{ ...worker, replicas: undefined, hpa }] });
  await shop.until(ready());
  const targets = (await space.list(kinds.autoscalers)).map(({ spec }) => spec.scaleTargetRef.name);
  t.same(targets, Object.keys(sizes));
  // With no metrics server the autoscaler has nothing to go by, so this is the write that it would make.
  for (const name of targets) await space.patch(kinds.deployments, name, { spec: { replicas: 3 } }, 'scale');
  await shop.patch({ deploymentOverrides: { revisionHistoryLimit: 3 } });
  await shop.until(ready());
  await space.settled();

  await shop.patch({ hpa: null, replicas: 3, workloads: [{ ...worker, replicas: undefined }] });
  await shop.until(ready());
  await space.until('no autoscaler', async () => (await space.list(kinds.autoscalers)).length === 0);
  await space.settled();
  t.same(sizes, { 'shop-deployment': [2, 3], 'shop-worker': [2, 3] });
});

t.test('`kubectl scale` resizes the main workload with no revision, and /scale selects its pods', async (t) => {
  const shop = await cluster.deploy(t, idleApp({ workloads: [sleeper({ name: 'worker', type: 'Deployment' })] }));
  await shop.space.kubectl(['scale', '--replicas=2', 'application/shop']);
  await shop.until('two ready pods', ({ status }) => status.detail.readyReplicas === 2);
  const { spec, status } = await cluster.api.request('GET', `${pathOf(applications, shop)}/scale`);
  const selected = await shop.space.list(kinds.pods, status.selector);
  t.same([spec.replicas, status.replicas, selected.length, (await shop.revisions()).length], [2, 2, 2, 1]);
});
