import t from 'tap';
import { sharedCluster } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { idleApp, job, sleeper } from '../apps/small-pods.ts';
import { exec } from './workloads.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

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
