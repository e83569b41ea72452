import { join } from 'node:path';
import t from 'tap';
import { images, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { documentsOf, example, FOLDER } from './examples.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');
const kubectlApply = (space, input) => space.kubectl(['apply', '--filename=-'], { input });

t.test('the shop', { skip }, async (t) => {
  const space = await cluster.space(t);
  const shop = space.app('shop');
  const manifest = example('shop.yaml').replace('shop.example.com', shop.host);
  const [{ spec }] = documentsOf(manifest);
  const page = async () => (await cluster.fetch('http://127.0.0.1/', { headers: { host: shop.host } })).body;
  const store = async (...command) =>
    (await space.kubectl(['exec', 'deployment/shop-worker', '--', 'sh', '/app/store', ...command])).stdout;
  const password = async () => (await space.get(kinds.secrets, 'shop-store')).data.STORE_PASSWORD;
  const webPods = async () => (await shop.pods('main')).map(({ metadata }) => metadata.uid);

  await t.test('comes up in order: the store, the migration, then web and worker', async (t) => {
    await kubectlApply(space, manifest);
    await shop.until(ready());
    const [storePod] = await shop.pods('store');
    const migration = await space.get(kinds.jobs, 'shop-migrate');
    const deployments = await space.list(kinds.deployments);
    const times = [
      storePod.status.conditions.find(({ type }) => type === 'Ready').lastTransitionTime,
      migration.metadata.creationTimestamp,
      migration.status.completionTime,
      ...deployments.map(({ metadata }) => metadata.creationTimestamp).sort(),
    ];
    t.same(times, times.toSorted());
    t.equal(deployments.length, 2);
    t.match(await store('GET', 'schema'), /^1$/m, 'the migration reached the store with the generated password');
    await space.until('the page', async () => (await page()) === 'Welcome to the shop\n');

    await space.kubectl(['create', 'job', 'tonight', '--from=cronjob/shop-nightly']);
    await space.until('the nightly job', async () => (await space.get(kinds.jobs, 'tonight')).status.succeeded);
  });

  await t.test('a failed migration stops the release while the old version serves', async (t) => {
    const before = await webPods();
    const traffic = shop.startTraffic({ rate: 5 });
    const broken = { command: ['sh', '/app/store', 'MISSPELT'], jobSpec: { backoffLimit: 0 } };
    await shop.patch({
      env: [...spec.env, { name: 'GREETING', value: 'The new shop' }],
      workloads: spec.workloads.map((one) => (one.name === 'migrate' ? { ...one, ...broken } : one)),
    });
    const { status } = await shop.until(stalled('RolledBack', /Job shop-migrate failed.*exited with code 1/));
    t.equal(status.currentRevision, 1);
    t.same(await webPods(), before);
    t.equal(await page(), 'Welcome to the shop\n');
    await traffic.sample(10);
    t.same((await traffic.stop()).failures, []);
  });

  await t.test('its data and its password survive deleting and recreating the Application', async (t) => {
    await store('SET', 'order', 'teapot');
    const before = await password();
    await shop.delete();
    await space.until('no pod', async () => (await space.list(kinds.pods)).length === 0);
    await kubectlApply(space, manifest);
    await shop.until(ready());
    t.match(await store('GET', 'order'), /^teapot$/m);
    t.equal(await password(), before);
  });
});

t.test('the minimal app serves from three pods', { skip }, async (t) => {
  const hello = (await cluster.space(t)).app('hello');
  await kubectlApply(hello.space, example('minimal.yaml'));
  await hello.until(ready());
  await hello.untilAnswering();
  t.equal((await hello.pods()).length, 3);
});

t.test('the Helm chart installs, and an upgrade of its settings is a release', { skip }, async (t) => {
  const space = await cluster.space(t);
  const site = space.app('site', 'ingress');
  const [repository, tag] = images.demo('v1').split(':');
  const values = { image: { repository, tag }, replicas: 1, host: site.host };
  const command = ['site', join(FOLDER, 'helm'), '--wait', '--timeout=2m'];
  await space.helm(['install', ...command, '--values=-'], { input: JSON.stringify(values) });
  await site.untilAnswering();
  t.equal((await site.fetch('/env/LOG_LEVEL')).body, 'info');
  await space.helm(['upgrade', ...command, '--reuse-values', '--set=settings.LOG_LEVEL=debug']);
  t.equal((await site.fetch('/env/LOG_LEVEL')).body, 'debug');
});
