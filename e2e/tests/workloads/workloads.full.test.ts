import t from 'tap';
import { condition, images, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { idleApp, job, sleeper } from '../apps/small-pods.ts';
import { countRuns, exec } from './workloads.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

const namesIn = async (space, kind) => (await space.list(kind)).map(({ metadata }) => metadata.name);
const uidOf = async (space, kind, name) => (await space.get(kind, name))?.metadata.uid;

/** A Job that works until `finish` is called. */
const slowJob = (name, fields) => job(name, 'until [ -e /tmp/done ]; do sleep 0.3; done', fields);
const runningPod = (app, workload) =>
  app.space.until(`${workload} to run`, async () =>
    (await app.pods(workload)).find(({ status }) => status.phase === 'Running'),
  );

async function finish(app, workload) {
  const { metadata } = await runningPod(app, workload);
  // The container may end before kubectl has its answer.
  await app.space.kubectl(['exec', metadata.name, '--', 'touch', '/tmp/done'], { mayFail: true });
}

t.test('a release goes Before, new and main, changed, After, then removals', { skip }, async (t) => {
  const idle = (name, fields) => ({ name, type: 'Deployment', replicas: 0, ...fields });
  const shop = await cluster.deploy(t, idleApp({ workloads: [idle('changed'), idle('dropped')] }));
  const { space } = shop;
  const writes = cluster.recordWrites(space.namespace);
  const touched = () => {
    const ours = writes().filter(({ user }) => !user.includes('kube-system'));
    return [...new Set(ours.filter(({ resource }) => /^(jobs|deployments)$/.test(resource)).map(({ name }) => name))];
  };
  await shop.patch({
    env: [{ name: 'VERSION', value: 2 }],
    workloads: [
      job('announce', 'true', { stage: 'After' }),
      idle('changed'),
      slowJob('first', { stage: 'Before' }),
      idle('second', { stage: 'Before' }),
      idle('new'),
    ],
  });
  await runningPod(shop, 'first');
  await shop.until(condition('Reconciling', true, 'WaitingForJob', /shop-first/));
  t.same(touched(), ['shop-first'], 'nothing passes a Job that has not finished');
  await finish(shop, 'first');
  await shop.until(ready({ revision: 2 }));
  await space.until('the removal', () => touched().includes('shop-dropped'));
  const order = ['first', 'second', 'deployment', 'new', 'changed', 'announce', 'dropped'];
  t.same(
    touched(),
    order.map((name) => `shop-${name}`),
  );
});

t.test('a failed Job stalls a first install, and `retry` runs it again', { skip }, async (t) => {
  const space = await cluster.space(t);
  const answer = (EXIT) =>
    space.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'a' }, data: { EXIT } });
  await answer('3');
  const runs = countRuns(space);
  const migrate = job('migrate', 'exit $EXIT', { stage: 'Before', envFrom: [{ configMapRef: { name: 'a' } }] });
  const shop = await space.deploy(idleApp({ workloads: [migrate] }), { wait: false });
  await shop.until(stalled('JobFailed', /shop-migrate.*exited with code 3/));
  t.same(await namesIn(space, kinds.deployments), []);
  await answer('0');
  await shop.command('retry');
  await shop.until(ready({ revision: 1 }));
  t.equal(runs(), 2);
});

t.test('a new spec waits for a running Job, and replaces one that cannot start', { skip }, async (t) => {
  const space = await cluster.space(t);
  const shop = await space.deploy(idleApp({ workloads: [slowJob('load', { image: images.missing })] }), {
    wait: false,
  });
  await shop.until(condition('Ready', false, 'ImagePullBackOff'));
  await shop.patch({ workloads: [slowJob('load')] });
  const pod = await runningPod(shop, 'load');
  const running = await uidOf(space, kinds.jobs, 'shop-load');

  await shop.patch({ workloads: [job('load', 'true')] });
  await shop.until(condition('Reconciling', true, 'WaitingForJob', /an earlier run/));
  t.equal((await runningPod(shop, 'load')).metadata.uid, pod.metadata.uid);
  await finish(shop, 'load');
  await shop.until(ready({ revision: 3 }));
  t.not(await uidOf(space, kinds.jobs, 'shop-load'), running);
});

t.test('a running Job that the spec drops is left to finish', { skip }, async (t) => {
  const shop = await cluster.deploy(t, idleApp({ workloads: [slowJob('load')] }), { wait: false });
  await runningPod(shop, 'load');
  await shop.patch({ workloads: null });
  await shop.until(ready({ revision: 2 }));
  await shop.space.settled();
  t.same(await namesIn(shop.space, kinds.jobs), ['shop-load']);
  await finish(shop, 'load');
  await shop.space.until('its removal', async () => (await namesIn(shop.space, kinds.jobs)).length === 0);
});

t.test("a StatefulSet's pod that is stuck on a bad image is replaced, and its volume stays", { skip }, async (t) => {
  const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  const statefulSpec = {
    mounts: { data: '/data' },
    volumeClaimTemplates: [{ metadata: { name: 'data' }, spec: claim }],
  };
  const db = (image) => ({ workloads: [sleeper({ name: 'db', type: 'StatefulSet', statefulSpec, image })] });
  const shop = await cluster.deploy(t, db(images.busybox));
  await exec(shop.space, (await shop.pods())[0], 'sh', '-c', 'echo teapot > /data/order');

  await shop.patch(db(images.missing));
  await shop.until(condition('Ready', false, 'ImagePullBackOff', /StatefulSet shop-db/));
  await shop.patch(db(images.busybox));
  await shop.until(ready({ revision: 3 }));
  t.equal(await exec(shop.space, (await shop.pods())[0], 'cat', '/data/order'), 'teapot');
});
