import t from 'tap';
import { condition, images, ready, simulatedCluster } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { idleApp, job } from '../apps/small-pods.ts';
import { countRuns } from './workloads.ts';

const cluster = await simulatedCluster();
t.jobs = 4;

const namesIn = async (space, kind) => (await space.list(kind)).map(({ metadata }) => metadata.name);

t.test('a new image makes one new Job, and neither config, a restart nor its TTL makes another', async (t) => {
  const space = await cluster.space(t);
  const runs = countRuns(space);
  const config = (MODE) => [{ name: 'settings', data: { MODE } }];
  const workloads = [job('migrate', 'true', { overrides: { ttlSecondsAfterFinished: 0 } })];
  const shop = await space.deploy(idleApp({ workloads, config: config('one') }));
  const expired = () => space.until('the TTL', async () => (await namesIn(space, kinds.jobs)).length === 0);
  await expired();
  await shop.patch({ config: config('two'), env: [{ name: 'INHERITED', value: 1 }] });
  await shop.until(ready({ revision: 2 }));
  await shop.command('restart');
  await shop.until('the command', ({ status }) => status.command?.accepted);
  t.equal(runs(), 1);

  await shop.patch({ image: images.demo('v2') });
  await shop.until(ready({ revision: 3 }));
  await expired();
  await space.settled();
  t.equal(runs(), 2);
});

t.test('a Job with run: Once never runs again', async (t) => {
  const space = await cluster.space(t);
  const runs = countRuns(space);
  const shop = await space.deploy(idleApp({ workloads: [job('seed', 'true', { run: 'Once' })] }));
  await space.delete(kinds.jobs, 'shop-seed');
  await shop.patch({ image: images.demo('v2'), workloads: [job('seed', 'echo again', { run: 'Once' })] });
  await shop.until(ready({ revision: 2 }));
  t.equal(runs(), 1);
});

t.test('while paused nothing is released, and scaling and repair go on', async (t) => {
  const shop = await cluster.deploy(t, idleApp({ port: 8080 }));
  const { space } = shop;
  await shop.patch({ paused: true, env: [{ name: 'VERSION', value: 2 }] });
  await shop.until(condition('Reconciling', true, 'Paused'));
  await space.kubectl(['scale', '--replicas=1', 'application/shop']);
  await space.delete(kinds.services, 'shop-service');
  await space.until('the Service', () => space.get(kinds.services, 'shop-service'));
  const pod = await space.until('a pod', async () => (await shop.pods())[0]);
  t.equal(pod.spec.containers[0].env, undefined);

  await shop.patch({ paused: null, replicas: 0 });
  await shop.until(ready({ revision: 2 }));
});
