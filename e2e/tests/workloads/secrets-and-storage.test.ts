import t from 'tap';
import { condition, ready, sharedCluster } from '#e2e/harness/index.ts';
import { applicationRevisions, applications } from '#shared/api/kinds.ts';
import * as kinds from '#shared/kube/resources.ts';
import { sleeper } from '../apps/small-pods.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

const putSecret = (space, name, stringData) =>
  space.apply({ apiVersion: 'v1', kind: 'Secret', metadata: { name }, stringData });

async function shell(app, script) {
  const [{ metadata }] = await app.pods('main');
  return (await app.space.kubectl(['exec', metadata.name, '--', 'sh', '-c', script])).stdout.trim();
}

t.test('new data restarts the pods that get the Secret, with no revision and no copy', { skip }, async (t) => {
  const space = await cluster.space(t);
  const secrets = [
    { name: 'login', secretRef: { name: 'login' }, for: ['main'] },
    { name: 'tls', secretRef: { name: 'tls' }, mountPath: '/tls', onChange: 'Ignore' },
  ];
  await putSecret(space, 'tls', { key: 'first-key' });
  const workloads = [{ name: 'worker', type: 'Deployment', replicas: 0 }];
  const shop = await space.deploy(sleeper({ replicas: 1, secrets, workloads }), { wait: false });
  await shop.until(condition('Ready', false, undefined, /secret "login" not found/));
  await putSecret(space, 'login', { PASSWORD: 'first-password' });
  await shop.until(ready());
  t.equal(await shell(shop, 'echo $PASSWORD $(cat /tls/key)'), 'first-password first-key');

  const generations = async () => (await space.list(kinds.deployments)).map(({ metadata }) => metadata.generation);
  await space.settled();
  const [main, worker] = await generations();
  await putSecret(space, 'tls', { key: 'second-key' });
  await putSecret(space, 'login', { PASSWORD: 'second-password' });
  await space.until('the new password', async () => (await shell(shop, 'echo $PASSWORD')) === 'second-password');
  await shop.until(ready({ revision: 1 }));
  t.same(await generations(), [main + 1, worker], 'one restart, and none for the Secret that is ignored');

  await space.delete(kinds.secrets, 'login');
  await shop.until(condition('Degraded', true, 'SecretMissing', /Secret login/));
  await space.settled();
  t.same(await generations(), [main + 1, worker], 'no pod is replaced by one that could not start');
  const written = [applications, applicationRevisions, kinds.deployments, kinds.configMaps, kinds.events];
  const text = JSON.stringify(await Promise.all(written.map((kind) => space.list(kind))));
  for (const value of ['second-password', btoa('second-password')]) t.notOk(text.includes(value));
});

t.test('a claim grows, and comes back with its data when its entry does', { skip }, async (t) => {
  const storage = (size) => ({ storage: [{ name: 'files', size, mountPath: '/files' }] });
  const shop = await cluster.deploy(t, sleeper({ replicas: 1, rolloutStrategy: 'Recreate', ...storage('1Gi') }));
  const { space } = shop;
  await shell(shop, 'echo teapot > /files/order');
  await shop.patch({ storage: null });
  await shop.until(ready());
  await shop.patch(storage('1.5Gi'));
  await shop.until(ready());
  t.equal(await shell(shop, 'cat /files/order'), 'teapot');
  const capacity = async () => (await space.get(kinds.persistentVolumeClaims, 'shop-files')).status.capacity.storage;
  await space.until('the larger volume', async () => (await capacity()) === '1536Mi');
});
