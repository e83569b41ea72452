import t from 'tap';
import { demoFields, images, ownCluster } from '#e2e/harness/index.ts';
import { holds } from '#shared/api/conditions.ts';
import { persistentVolumeClaims, pods } from '#shared/kube/resources.ts';

t.test('a cluster with a simulated kubelet', async (t) => {
  const cluster = await ownCluster(t, { kind: 'simulated', crds: false });
  const space = await cluster.space(t);
  await space.until('the default account', () => space.kubectl(['get', 'serviceaccount/default']));
  const fateOf = async (name, fields, restartPolicy = 'Always') => {
    const spec = { restartPolicy, containers: [{ name, ...demoFields(fields) }] };
    await space.apply({ apiVersion: 'v1', kind: 'Pod', metadata: { name }, spec });
    await space.until(name, async () => (await space.get(pods, name)).status.startTime);
    const pod = await space.get(pods, name);
    return [pod.status.phase, holds(pod, 'Ready')];
  };

  await t.test('serves a watch that names no version, of a Kind that is quiet', async (t) => {
    const { stdout } = await cluster.kubectl(['get', '--raw', '/api/v1/podtemplates?watch=true&timeoutSeconds=5']);
    t.equal(stdout, '');
  });

  await t.test('reports each pod as its image and its fault would have it', async (t) => {
    t.same(await fateOf('sound', {}), ['Running', true]);
    t.same(await fateOf('unpullable', { image: images.missing }), ['Pending', false]);
    t.same(await fateOf('unready', { fault: 'never-ready' }), ['Running', false]);
    t.same(await fateOf('done', {}, 'Never'), ['Succeeded', false]);
    t.same(await fateOf('failed', { fault: 'crash' }, 'Never'), ['Failed', false]);
  });

  await t.test('keeps its objects, and goes on working, after etcd and the API server crash', async (t) => {
    await cluster.restart('etcd', 'kube-apiserver');
    t.ok(await space.get(pods, 'sound'));
    t.same(await fateOf('later', {}), ['Running', true]);
    const spec = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
    await space.apply({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata: { name: 'data' }, spec });
    await space.until(
      'the claim to bind',
      async () => (await space.get(persistentVolumeClaims, 'data')).status.phase === 'Bound',
    );
  });
});
