import { isDeepStrictEqual } from 'node:util';
import t from 'tap';
import { demoApp, images, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { childrenOf } from './children.ts';
import { job, sleeper } from './small-pods.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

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
