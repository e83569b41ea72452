import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import t from 'tap';
import { runServicesWithChartRights } from '#e2e/cluster/operator.ts';
import { condition, demoApp, GATEWAY, images, ownCluster, ready, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { idleApp, job, sleeper } from '../apps/small-pods.ts';

const cluster = await ownCluster(t, { kind: 'simulated', gateway: true, crds: false });
await runServicesWithChartRights(cluster);
t.jobs = 6;
const lacksGateway = cluster.plan.gatewayCrds === undefined && 'needs the Gateway API CRDs: set UPSTREAM_DIR';

const degraded = (reason, message) => condition('Degraded', true, reason, message);
const well = condition('Degraded', false);

t.test('a route is Degraded while its Gateway is missing or refuses it', { skip: lacksGateway }, async (t) => {
  const elsewhere = await cluster.space(t);
  const listeners = [{ name: 'web', protocol: 'HTTP', port: 80 }];
  const { apiVersion } = kinds.httpRoutes;
  const gateway = { apiVersion, kind: 'Gateway', metadata: { name: 'own', namespace: elsewhere.namespace } };
  await elsewhere.kubectl(['create', '-f', '-'], {
    input: JSON.stringify({ ...gateway, spec: { gatewayClassName: 'traefik', listeners } }),
  });

  const shop = await cluster.deploy(t, idleApp({ port: 8080, route: { parentRefs: [{ name: 'nope' }] } }));
  await shop.until(degraded('RouteNotAccepted', /nope has not accepted HTTPRoute shop-route/));
  await shop.patch({ route: { parentRefs: [gateway.metadata] } });
  await shop.until(degraded('RouteNotAccepted', /NotAllowedByListeners/));
  await shop.patch({ route: { parentRefs: [GATEWAY] } });
  await shop.until(well);
});

t.test("a backend is Degraded for as long as its Service does not exist, whoever's that is", async (t) => {
  const ingress = { defaultBackend: { service: { name: 'web', port: { number: 80 } } } };
  const shop = await cluster.deploy(t, idleApp({ ingress }));
  const missing = degraded('BackendNotFound', /Service web/);
  await shop.until(missing);
  await shop.space.apply({
    apiVersion: 'v1',
    kind: 'Service',
    metadata: { name: 'web' },
    spec: { ports: [{ port: 80 }] },
  });
  await shop.until(well);
  await shop.space.delete(kinds.services, 'web');
  await shop.until(missing);
});

for (const [what, labels] of Object.entries({ 'no labels': undefined, 'labels of its own': { team: 'shop' } })) {
  t.test(`a CronJob's run with ${what} that cannot start is Degraded, and goes with the correction`, async (t) => {
    const overrides = { concurrencyPolicy: 'Forbid', ...(labels && { jobTemplate: { metadata: { labels } } }) };
    const workloads = (image) => [{ name: 'nightly', type: 'CronJob', schedule: '0 2 29 2 *', image, overrides }];
    const shop = await cluster.deploy(t, idleApp({ workloads: workloads(images.missing) }));
    await shop.space.kubectl(['create', 'job', 'run', '--from=cronjob/shop-nightly']);
    await shop.until(degraded('ImagePullBackOff', /CronJob shop-nightly/));
    await shop.space.settled();
    t.ok(await shop.space.get(kinds.jobs, 'run'));
    await shop.patch({ workloads: workloads(images.busybox) });
    await shop.space.until('the run to go', async () => !(await shop.space.get(kinds.jobs, 'run')));
    await shop.until(well);
    const isTold = async () => (await shop.space.list(kinds.events)).some(({ reason }) => reason === 'RunDropped');
    await shop.space.until('the Event', isTold);
  });
}

t.test('a partition is told in the message', async (t) => {
  const overrides = { updateStrategy: { rollingUpdate: { partition: 2 } } };
  const db = (args) => [sleeper({ name: 'db', type: 'StatefulSet', replicas: 3, args, overrides })];
  const shop = await cluster.deploy(t, idleApp({ workloads: db(['old']) }));
  await shop.patch({ workloads: db(['new']) });
  t.match((await shop.until(ready({ revision: 2 }))).status.message, /shop-db has 1 of 3 pods updated/);
});

t.test('`kubectl set image` on a child gives a Warning that names the field', async (t) => {
  const { space } = await cluster.deploy(t, idleApp());
  await space.kubectl(['set', 'image', 'deployment/shop-deployment', 'shop=other']);
  const repairs = async () => (await space.list(kinds.events)).filter(({ reason }) => reason === 'Repaired');
  await space.until('the Event', async () => (await repairs()).length > 0);
  const message = 'Deployment shop-deployment was changed, and is set back: spec.template.spec.containers[shop].image';
  t.same(
    (await repairs()).map((event) => [event.type, event.message]),
    [['Warning', message]],
  );
});

/** A webhook on loopback, with the cluster's own certificate, that gives each Deployment at least two replicas. */
async function raiseReplicas(t, { namespace: name }) {
  const [cert, key] = ['tls.crt', 'tls.key'].map((file) => readFileSync(join(cluster.plan.dir, file)));
  const server = createServer({ cert, key }, async (incoming, outgoing) => {
    const { request, ...review } = await json(incoming);
    const value = Math.max(2, request.object.spec.replicas);
    const patch = btoa(JSON.stringify([{ op: 'replace', path: '/spec/replicas', value }]));
    outgoing.setHeader('content-type', 'application/json');
    outgoing.end(
      JSON.stringify({ ...review, response: { uid: request.uid, allowed: true, patchType: 'JSONPatch', patch } }),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  t.teardown(stop);
  const apiVersion = 'admissionregistration.k8s.io/v1';
  const webhook = {
    name: 'replicas.e2e.test',
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { url: `https://127.0.0.1:${server.address().port}`, caBundle: cert.toString('base64') },
    namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
    rules: [{ apiGroups: ['apps'], apiVersions: ['v1'], operations: ['CREATE', 'UPDATE'], resources: ['deployments'] }],
  };
  await cluster.api.apply({
    apiVersion,
    kind: 'MutatingWebhookConfiguration',
    metadata: { name },
    webhooks: [webhook],
  });
  return { stop, remove: () => cluster.kubectl(['delete', 'mutatingwebhookconfiguration', name]) };
}

t.test('a webhook that raises the replicas is named and not fought, and one that is down is named too', async (t) => {
  const space = await cluster.space(t);
  const webhook = await raiseReplicas(t, space);
  const probe = ['create', 'deployment', 'probe', '--image=none', '--dry-run=server', '-o=jsonpath={.spec.replicas}'];
  await space.until('the webhook', async () => (await space.kubectl(probe)).stdout === '2');
  const shop = await space.deploy(sleeper({ replicas: 1 }));
  t.match((await shop.get()).status.message, /webhook .* replicas of Deployment shop-deployment from 1 to 2/);
  await space.settled();
  await shop.patch({ replicas: 3 });
  await shop.until('three pods', ({ status }) => status.detail.readyReplicas === 3 && !/webhook/.test(status.message));

  webhook.stop();
  const stoppedAt = Date.now();
  await shop.patch({ replicas: 4 });
  await shop.until(stalled('Refused', /failed calling webhook/));
  t.ok(Date.now() - stoppedAt >= 20_000, 'a webhook that only restarts stalls nothing');
  await webhook.remove();
  await shop.until(ready());
});

/** About what lies between two objects of a long `kubectl apply`. */
const GAP = 300;

for (const order of ['image', 'ConfigMap']) {
  t.test(`an image and a ConfigMap that are applied together make one revision, the ${order} first`, async (t) => {
    const space = await cluster.space(t);
    const setColour = (COLOUR) =>
      space.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: { COLOUR } });
    await setColour('red');
    const config = [{ name: 'a', configMapRef: { name: 'a' } }];
    const shop = await space.deploy(demoApp({ config, workloads: [job('migrate', 'true', { stage: 'Before' })] }));
    const writes = [() => shop.release({ version: 'v2' }), () => setColour('green')];
    for (const write of order === 'image' ? writes : writes.toReversed()) await write().then(() => sleep(GAP));
    await shop.until(ready({ version: 'v2' }));
    await space.settled();
    const [{ envFrom }] = (await space.get(kinds.jobs, 'shop-migrate')).spec.template.spec.containers;
    const { data } = await space.get(kinds.configMaps, envFrom[0].configMapRef.name);
    t.same([(await shop.revisions()).length, data], [2, { COLOUR: 'green' }]);
  });
}

t.test('an app waits for the release of its dependency that is applied just after it', async (t) => {
  const space = await cluster.space(t);
  const api = await space.deploy(demoApp(), { name: 'api' });
  const ui = await space.deploy(demoApp({ dependsOn: [{ name: 'api', condition: 'Ready' }] }), { name: 'ui' });
  await ui.release({ version: 'v2' });
  await sleep(GAP);
  await api.release({ version: 'v2', fault: 'crash' });
  await ui.until(condition('Reconciling', true, 'WaitingForDependency'));
  await space.settled();
  t.equal((await ui.revisions()).length, 1);
});
