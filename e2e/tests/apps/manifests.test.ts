import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { childrenOf } from './children.ts';
import { idleApp, job, sleeper } from './small-pods.ts';
import { condition, demoApp, images, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { LIMITS } from '#shared/api/application/limits.ts';
import * as kinds from '#shared/kube/resources.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');
t.jobs = 3;

const HAND_WRITTEN = `
apiVersion: application.example.com/v1
kind: Application
metadata:
  name: shop
spec:
  image: shop:v1
  replicas: 0
  port: 8080
  args: []
  envFrom: []
  securityContext: {}
  resources:
    requests: {cpu: 0.5, memory: 134217728}
    limits: {cpu: 2000m, memory: 0.5Gi}
  env:
    - {name: PORT, value: 8080}
    - {name: DEBUG, value: false}
    - {name: RATIO, value: 0.25}
    - {name: EMPTY, value: ""}
    - {name: UNSET}
    - {name: TWICE, value: first}
    - {name: TWICE, value: last}
  podTemplate:
    metadata: {annotations: {}}
    spec:
      containers:
        - {name: shop, readinessProbe: null, lifecycle: {preStop: null}, ports: [{containerPort: 9090}]}
      volumes:
        - {name: scratch, emptyDir: {}}
  workloads:
    - {name: constructor, type: Deployment, replicas: 0}
  ingress:
    className: none
    rules:
      - http:
          paths:
            - {path: /a, pathType: Prefix, backend: {service: {name: shop-service, port: 8080}}}
            - {path: /b, pathType: Prefix, backend: {service: {name: shop-service, port: {number: 8080}}}}
            - {path: /c, pathType: Prefix, backend: {service: {name: shop-service, port: main}}}
`;

t.test('a manifest as people write it works, and applying it again makes no revision', async (t) => {
  const space = await cluster.space(t);
  const shop = space.app('shop');
  // A client-side apply would strip the nulls.
  const apply = () => space.kubectl(['apply', '--server-side', '--filename=-'], { input: HAND_WRITTEN });
  await apply();
  await shop.until(ready());
  await apply();
  await space.settled();
  t.equal((await shop.revisions()).length, 1);
  const containersOf = async (name) => (await space.get(kinds.deployments, name)).spec.template.spec.containers;
  const [{ resources, env, readinessProbe, lifecycle }] = await containersOf('shop-deployment');
  t.same(resources, { requests: { cpu: '500m', memory: '134217728' }, limits: { cpu: '2', memory: '512Mi' } });
  t.same(
    env.map(({ name, value = '' }) => `${name}=${value}`),
    ['PORT=8080', 'DEBUG=false', 'RATIO=0.25', 'EMPTY=', 'UNSET=', 'TWICE=last'],
  );
  t.same([readinessProbe, lifecycle?.preStop], [undefined, undefined], 'a null removes a default');
  t.equal((await containersOf('shop-constructor')).length, 1, "a patch of the main container adds none to a worker's");
  const { paths } = (await space.get(kinds.ingresses, 'shop-ingress')).spec.rules[0].http;
  t.same(
    paths.map(({ backend }) => backend.service.port),
    [{ number: 8080 }, { number: 8080 }, { name: 'main' }],
  );
});

t.test('the longest names work for every Kind', async (t) => {
  const long = (end) => end.padStart(63, 'x');
  const accessModes = ['ReadWriteMany'];
  const claim = { metadata: { name: long('v') }, spec: { accessModes, resources: { requests: { storage: '1Gi' } } } };
  const statefulSpec = { volumeClaimTemplates: [claim], mounts: { [long('v')]: '/v' } };
  const served = sleeper({ port: 8080, disruptionBudget: { maxUnavailable: 1 } });
  const spec = {
    ...served,
    hpa: { maxReplicas: 1 },
    networkPolicy: {},
    ingress: { className: 'none', defaultBackend: { service: { name: 'other', port: 80 } } },
    config: [{ name: long('c'), data: { a: 'a' }, mountPath: '/c', onChange: 'Reload' }],
    secrets: [{ name: long('s'), generate: ['A'], mountPath: '/s' }],
    storage: [{ name: long('p'), size: '1Gi', accessModes, mountPath: '/p' }],
    workloads: [
      { ...served, name: long('1'), type: 'Deployment' },
      { ...served, name: long('2'), type: 'StatefulSet', statefulSpec },
      { ...sleeper(), name: long('3'), type: 'DaemonSet' },
      job(long('4'), 'true'),
      { ...job(long('5'), 'true'), type: 'CronJob', schedule: '0 2 29 2 *' },
    ],
  };
  const app = await cluster.deploy(t, spec, { name: long('app') });
  t.equal((await app.pods()).length, 5);
  const services = (await app.space.list(kinds.services)).map(({ metadata }) => metadata.name);
  t.equal(services.length, 3);
  t.ok(services.includes((await app.get()).status.serviceName), 'the status names the Service that was cut');
});

t.test('an app with its lists at their limits is released', async (t) => {
  const many = (count, make) => Array.from({ length: count }, (_, index) => make(`n${index}`, index));
  const spec = idleApp({
    env: many(LIMITS.env, (name) => ({ name, value: name })),
    args: many(LIMITS.args, (name) => name),
    ports: many(LIMITS.ports, (name, index) => ({ name, port: 1000 + index })),
    config: many(LIMITS.config, (name) => ({ name, data: { [name]: name }, for: ['main'] })),
    workloads: many(LIMITS.workloads, (name) => idleApp({ name, type: 'Deployment' })),
  });
  const shop = await cluster.deploy(t, spec);
  t.equal((await shop.space.list(kinds.deployments)).length, 1 + LIMITS.workloads);
});

t.test('a quota is named in the status, and the app goes on once it is lifted', async (t) => {
  const space = await cluster.space(t);
  const quotas = kinds.resource('v1', 'ResourceQuota', 'resourcequotas');
  for (const name of ['services', 'pods']) {
    await space.apply({ apiVersion: 'v1', kind: quotas.kind, metadata: { name }, spec: { hard: { [name]: '0' } } });
    await space.until('the quota', async () => (await space.get(quotas, name)).status.used);
  }
  const shop = await space.deploy(sleeper({ port: 8080, replicas: 1 }), { wait: false });
  await shop.until(stalled('Refused', /Service shop-service.*exceeded quota: services/));
  await space.delete(quotas, 'services');
  await shop.until(condition('Reconciling', true, 'FailedCreate', /exceeded quota: pods/));
  await space.delete(quotas, 'pods');
  t.equal((await shop.until(ready())).status.currentRevision, 1);
});

const claims = (storage) => ({
  volumeClaimTemplates: [
    { metadata: { name: 'data' }, spec: { accessModes: ['ReadWriteOnce'], resources: { requests: { storage } } } },
  ],
});
const db = { name: 'db', type: 'StatefulSet', replicas: 0, statefulSpec: claims('1Gi') };
const beside = (workload) => ({ workloads: [db, workload] });
const mounted = (name) => ({ name, data: { a: 'a' }, mountPath: '/etc/shop' });

const mistakes = {
  'a request above its limit': [
    { resources: { requests: { memory: '2Gi' }, limits: { memory: '1Gi' } } },
    stalled('Refused', /Deployment shop-deployment.*less than or equal to memory limit/),
  ],
  'a mount with no volume': [
    { podTemplate: { spec: { containers: [{ name: 'shop', volumeMounts: [{ name: 'gone', mountPath: '/a' }] }] } } },
    stalled('Refused', /volumeMounts.*gone/),
  ],
  'a node port out of range': [
    { serviceOverrides: { type: 'NodePort', ports: [{ port: 8080, nodePort: 80 }] }, image: images.demo('v2') },
    stalled('Refused', /Service shop-service.*nodePort/),
  ],
  'a malformed range in a policy': [
    { networkPolicy: { ingress: [{ from: [{ ipBlock: { cidr: 'office' } }] }] }, image: images.demo('v2') },
    stalled('Refused', /NetworkPolicy shop-policy.*cidr/),
  ],
  'an hour that no day has': [
    beside({ name: 'nightly', type: 'CronJob', schedule: '0 25 * * *' }),
    stalled('Refused', /CronJob shop-nightly.*schedule/),
  ],
  'a Job that the server refuses': [
    beside(job('migrate', 'true', { overrides: { backoffLimitPerIndex: 1 } })),
    stalled('Refused', /Job shop-migrate.*backoffLimitPerIndex/),
  ],
  'a changed claim template': [
    { workloads: [{ ...db, statefulSpec: claims('2Gi') }] },
    stalled('Refused', /StatefulSet shop-db.*[Ff]orbidden/),
  ],
  'two things at one path': [{ config: [mounted('a'), mounted('b')] }, stalled('InvalidSpec', /two things at \/etc/)],
  'two Services of one name': [
    beside({ name: 'api', type: 'Deployment', port: 80, serviceName: 'shop-service' }),
    stalled('InvalidSpec', /two Services are named shop-service/),
  ],
  'an image that cannot be pulled': [
    { image: images.missing, rolloutConfig: { progressDeadlineSeconds: 3 } },
    stalled('RolledBack', /no progress in 3s/),
  ],
};

t.test('what cannot work is Stalled with its cause, and reverting it ends where it began', { skip }, async (t) => {
  const good = demoApp({ workloads: [db] });
  const shop = await cluster.deploy(t, good);
  await shop.untilAnswering();
  const traffic = shop.startTraffic({ rate: 4 });
  const stateNow = async () => [await childrenOf(shop), (await shop.pods()).map(({ metadata }) => metadata.uid)];
  const before = await stateNow();
  for (const [what, [fields, outcome]] of Object.entries(mistakes)) {
    await shop.apply({ ...good, ...fields });
    await shop.until(outcome);
    await shop.apply(good);
    await shop.until(ready());
    await shop.space.until(what, async () => isDeepStrictEqual(await stateNow(), before), 30).catch(() => undefined);
    t.strictSame(await stateNow(), before, what);
  }
  await traffic.stop();
  t.same([traffic.failures, traffic.versions], [[], ['v1']], `v1 answered all ${traffic.answers.length} requests`);
});
