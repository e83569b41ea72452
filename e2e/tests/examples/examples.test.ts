import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { parseAllDocuments } from 'yaml';
import { condition, images, ready, ROOT, sharedCluster, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');
t.jobs = 3;

const FOLDER = join(ROOT, 'docs/examples');
const STAND_INS = {
  'busybox:1.37': images.busybox,
  'valkey/valkey:8.1-alpine': images.valkey,
  'nginxinc/nginx-unprivileged:1.29-alpine': images.demo('v2'),
  'nginxinc/nginx-unprivileged:1.28-alpine': images.demo('v1'),
};

const withLocalImages = (text) => text.replace(/(?<=image: )\S+/g, (image) => STAND_INS[image] ?? image);
const example = (file) => withLocalImages(readFileSync(join(FOLDER, file), 'utf8'));
const documentsOf = (text) => parseAllDocuments(text).map((document) => document.toJS());
const kubectlApply = (space, input) => space.kubectl(['apply', '--filename=-'], { input });

t.test('no example lacks a test', async (t) => {
  t.same(readdirSync(FOLDER), ['README.md', 'dependency.yaml', 'helm', 'kustomize', 'minimal.yaml', 'shop.yaml']);
  t.same(readdirSync(join(FOLDER, 'kustomize')), ['base', 'dev', 'prod', 'staging']);
});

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

t.test('the dependent app waits for the other', async (t) => {
  const space = await cluster.space(t);
  const [site, cache] = documentsOf(example('dependency.yaml'));
  await space.apply(site);
  await space.app('site').until(condition('Reconciling', true, 'WaitingForDependency', /\/cache to exist/));
  t.same(await space.list(kinds.deployments), []);
  await space.apply(cache);
  await space.app('site').until(ready());
  t.ok(await space.get(kinds.services, 'cache'));
});

const overlays = {
  dev: { pods: 1, version: 'v2', level: 'debug', autoscalers: 0 },
  staging: { pods: 2, version: 'v2', level: 'info', autoscalers: 0 },
  prod: { pods: 3, version: 'v1', level: 'info', autoscalers: 1 },
};

for (const [overlay, expected] of Object.entries(overlays)) {
  t.test(`the Kustomize overlay ${overlay} runs its own variant`, async (t) => {
    const space = await cluster.space(t);
    const { stdout } = await space.kubectl(['kustomize', join(FOLDER, 'kustomize', overlay)]);
    const [application] = documentsOf(withLocalImages(stdout));
    t.equal(application.metadata.namespace, overlay);
    await space.apply(application);
    const { status } = await space.app('site').until(ready());
    const pods = await space.app('site').pods();
    const [{ value: level }] = pods[0].spec.containers[0].env;
    const autoscalers = (await space.list(kinds.autoscalers)).length;
    t.same({ pods: pods.length, version: status.currentVersion, level, autoscalers }, expected);
  });
}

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
