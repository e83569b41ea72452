/** Config and secrets as real pods see them. */
import { createHmac } from 'node:crypto';
import t from 'tap';
import { demoApp, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { pods, secrets } from '#shared/kube/resources.ts';
import { HOOK_KEY } from './test-centre.ts';
import { CANARY, keyInEtcd, replacePods, untilPodsAnswer, waiting } from './in-pods.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

const configMap = (name, fields) => ({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name }, ...fields });

t.test("image and config change together; after an abort, a new v1 pod has v1's config", { skip }, async (t) => {
  const space = await cluster.space(t);
  await space.apply(configMap('settings', { data: { SCHEMA: 'old' } }));
  const shop = await space.deploy(
    demoApp({ ...CANARY, config: [{ name: 'own', configMapRef: { name: 'settings' } }] }),
  );

  await space.apply(configMap('settings', { data: { SCHEMA: 'new' } }));
  await shop.release({ version: 'v2' });
  await shop.until(waiting);
  await untilPodsAnswer(shop, '/env/DEMO_VERSION', ['v1', 'v2']);
  await untilPodsAnswer(shop, '/env/SCHEMA', ['old', 'new']);
  await shop.command('abort');
  await shop.until(stalled('RolledBack'));
  await untilPodsAnswer(shop, '/env/DEMO_VERSION', ['v1']);
  await replacePods(shop);
  await t.resolves(untilPodsAnswer(shop, '/env/SCHEMA', ['old']));
});

t.test('a rotated password makes no revision, and a rollback keeps it', { skip }, async (t) => {
  const space = await cluster.space(t);
  const rotate = (PASSWORD) =>
    space.apply({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'db' }, data: { PASSWORD: btoa(PASSWORD) } });
  await rotate('first-password');
  const entries = [
    { name: 'db', secretRef: { name: 'db' } },
    { name: 'session', generate: ['KEY'], mountPath: '/run/session' },
  ];
  const shop = await space.deploy(demoApp({ secrets: entries }));
  await shop.release({ version: 'v2' });
  await shop.until(ready({ version: 'v2' }));

  await rotate('second-password');
  await untilPodsAnswer(shop, '/env/PASSWORD', ['second-password']);
  await shop.command('rollback', 1);
  await untilPodsAnswer(shop, '/env/DEMO_VERSION', ['v1']);
  await untilPodsAnswer(shop, '/env/PASSWORD', ['second-password']);
  await untilPodsAnswer(shop, '/file/run/session/KEY', [atob((await space.get(secrets, 'shop-session')).data.KEY)]);
  t.equal((await shop.revisions()).length, 2);
  t.notMatch(JSON.stringify([await shop.get(), await shop.revisions(), await shop.pods()]), /(first|second)-password/);
});

t.test(
  'variables and files reach the workloads that they are for, and Reload needs no new pod',
  { skip },
  async (t) => {
    const space = await cluster.space(t);
    const saved = '\ufeff# saved on Windows\r\nexport AGENT = 007\r\nCITY="São Paulo" # home\r\n';
    const { key, config } = await keyInEtcd(space, 'central', saved);
    await space.apply(
      configMap('flags', { data: { 'flags.txt': 'off' }, binaryData: { 'logo.bin': btoa('\x01\x02') } }),
    );
    config.push(
      { name: 'inline', data: { WORKERS: 4 }, for: ['worker'] },
      { name: 'as-file', source: { provider: 'central', key }, mountPath: '/etc/shop' },
      { name: 'flags', configMapRef: { name: 'flags' }, mountPath: '/etc/flags', onChange: 'Reload' },
    );
    const shop = await space.deploy(demoApp({ config, workloads: [{ name: 'worker', type: 'Deployment' }] }));
    const [[web], [worker]] = [await shop.pods('main'), await shop.pods('worker')];
    const ask = (pod, ...paths) => Promise.all(paths.map(async (path) => (await shop.fetch(path, { pod })).body));
    t.same(await ask(web, '/env/AGENT', '/env/CITY', '/env/WORKERS'), ['007', 'São Paulo', '']);
    t.same(await space.until('the worker', () => ask(worker, '/env/AGENT', '/env/WORKERS')), ['007', '4']);
    const [file, logo] = await ask(web, '/file/etc/shop/shop.env', '/file/etc/flags/logo.bin');
    t.same([file.replace(/^\ufeff/, ''), logo], [saved.slice(1), '\x01\x02']);

    await space.apply(configMap('flags', { data: { 'flags.txt': 'on' } }));
    await space.until('the new file', async () => {
      // The kubelet refreshes files once a minute, and whenever the pod changes.
      await space.patch(pods, web.metadata.name, { metadata: { annotations: { 'e2e.test/at': String(Date.now()) } } });
      return (await ask(web, '/file/etc/flags/flags.txt'))[0] === 'on';
    });
    t.equal((await shop.revisions()).length, 1);
    t.equal((await shop.pods('main'))[0].metadata.uid, web.metadata.uid);
  },
);

t.test("a hook takes effect at each replica, under the chart's own rights", { skip }, async (t) => {
  const space = await cluster.space(t);
  const { key, put, config } = await keyInEtcd(space, 'hooked', 'COLOUR=red');
  const shop = await space.deploy(demoApp({ replicas: 0, config }));
  const body = JSON.stringify({ keys: [key] });
  const hook = async (host, hookKey = HOOK_KEY) => {
    const headers = { 'x-hub-signature-256': `sha256=${createHmac('sha256', hookKey).update(body).digest('hex')}` };
    return (await cluster.fetch(`http://${host}:8080/hooks/config/hooked`, { method: 'POST', headers, body })).status;
  };
  const leader = await cluster.operator.leader('application');
  const standby = (await cluster.operator.pods('application')).find((pod) => pod.metadata.uid !== leader.metadata.uid);
  t.equal(await hook(standby.status.podIP, 'another key'), 401);

  const hosts = [standby.status.podIP, leader.status.podIP, 'application.application-operator'];
  for (const [index, host] of hosts.entries()) {
    await put(`COLOUR=shade-${index}`);
    t.equal(await hook(host), 202);
    await shop.until(ready({ revision: index + 2 }));
  }
});
