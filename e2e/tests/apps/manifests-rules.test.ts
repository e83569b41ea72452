import t from 'tap';
import { condition, ready, simulatedCluster, stalled } from '#e2e/harness/index.ts';
import { LIMITS } from '#shared/api/application/limits.ts';
import * as kinds from '#shared/kube/resources.ts';
import { idleApp, sleeper } from './small-pods.ts';

const cluster = await simulatedCluster();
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
