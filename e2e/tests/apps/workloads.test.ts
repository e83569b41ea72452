import t from 'tap';
import { idleApp, job, sleeper } from './small-pods.ts';
import { condition, images, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');
t.jobs = 4;

const namesIn = async (space, kind) => (await space.list(kind)).map(({ metadata }) => metadata.name);
const uidOf = async (space, kind, name) => (await space.get(kind, name))?.metadata.uid;
const exec = async (space, pod, ...command) =>
  (await space.kubectl(['exec', pod.metadata.name, '--', ...command])).stdout.trim();

/** Returns a function that counts the Jobs that the operator has created since. */
function countRuns({ namespace }) {
  const writes = cluster.recordWrites(namespace);
  const isRun = ({ verb, resource, code, user }) =>
    verb === 'create' && resource === 'jobs' && code === 201 && !user.includes('kube-system');
  return () => writes().filter(isRun).length;
}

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

t.test('all five types run, and those with no image inherit from the main workload', { skip }, async (t) => {
  const inheriting = sleeper({ image: undefined });
  const env = (name, value) => ({ name, value });
  const shop = await cluster.deploy(
    t,
    idleApp({
      env: [env('FROM', 'main'), env('ROLE', 'main')],
      securityContext: { runAsUser: 1234 },
      podTemplate: { metadata: { labels: { team: 'checkout' } } },
      workloads: [
        { ...inheriting, name: 'worker', type: 'Deployment', env: [env('ROLE', 'worker')] },
        { ...inheriting, name: 'db', type: 'StatefulSet', podTemplate: { metadata: { labels: { team: 'data' } } } },
        { ...sleeper(), name: 'agent', type: 'DaemonSet' },
        job('check', '[ "$FROM $(id -u)" = "main 1234" ]'),
        { ...job('nightly', 'true'), type: 'CronJob', schedule: '0 2 29 2 *' },
      ],
    }),
  );
  const { space } = shop;
  const seenBy = async (workload) => {
    const [pod] = await shop.pods(workload);
    return [pod.metadata.labels.team, await exec(space, pod, 'sh', '-c', 'echo $FROM $ROLE $(id -u)')];
  };
  t.same(await seenBy('worker'), ['checkout', 'main worker 1234']);
  t.same(await seenBy('db'), ['data', 'main main 1234']);
  t.same(await seenBy('agent'), ['checkout', '0'], 'one with its own image inherits the podTemplate alone');
  t.equal((await space.get(kinds.services, 'shop-db')).spec.clusterIP, 'None');
  await shop.until('the state of each', ({ status }) => {
    return status.detail.workloads.map(({ state }) => state).join() === 'Ready,Ready,Ready,Ready,Complete,Scheduled';
  });
});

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
