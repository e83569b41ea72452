import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { applicationRevisions, cacheMetrics } from '#shared/api/kinds.ts';
import { leases } from '#shared/kube/resources.ts';
import { demoApp, lacksPods, ownCluster, ready, ROOT, SERVICES } from '#e2e/harness/index.ts';

const NAMESPACE = 'ops';

t.test('the charts come and go around a running app', { skip: lacksPods() }, async (t) => {
  const cluster = await ownCluster(t, { kind: 'node', crds: false, gateway: false });
  const labels = { 'pod-security.kubernetes.io/enforce': 'restricted' };
  await cluster.api.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: NAMESPACE, labels } });
  const values = {};
  for (const service of SERVICES) values[service] = { image: await cluster.loadServiceImage(service), replicas: 1 };

  const helm = (args, input) =>
    cluster.helm([...args, `--namespace=${NAMESPACE}`, '--wait', '--timeout=3m'], { input: JSON.stringify(input) });
  const install = (service, more, chart = `charts/${service}`) =>
    helm(['upgrade', '--install', service, chart, '--values=-'], { ...values[service], ...more });
  const leaderOf = async (name) => (await cluster.api.get(leases, { namespace: NAMESPACE, name }))?.spec.holderIdentity;
  const resources = async () => (await cluster.kubectl(['get', 'crd', '--output=yaml'])).stdout;

  const space = await cluster.space(t);
  const shop = space.app('shop');
  const identity = async () => ({
    application: (await shop.get()).metadata.uid,
    revisions: (await shop.revisions()).map(({ metadata }) => metadata.uid),
    pods: (await shop.pods()).map(({ metadata, status }) => [metadata.uid, status.containerStatuses[0].restartCount]),
  });
  let before;

  await t.test('the other two install before the CRDs that they read, and catch up', async (t) => {
    await install('application-revision');
    await install('cache-metrics');

    // An earlier version of the chart, whose CRD differs.
    const earlier = t.testdir();
    cpSync(join(ROOT, 'charts'), earlier, { recursive: true, verbatimSymlinks: true });
    const crd = join(earlier, 'application/definitions/applicationrevisions.application.example.com.yaml');
    writeFileSync(crd, readFileSync(crd, 'utf8').replace('- applicationrev\n', '- earliername\n'));
    await install('application', {}, join(earlier, 'application'));
    t.match(await resources(), 'earliername');

    await space.deploy(demoApp());
    await shop.untilAnswering();
    await space.until(
      'its history',
      async () => (await space.get(applicationRevisions, 'shop-1')).status.phase === 'Live',
    );
    await space.until('its figures', async () => (await space.get(cacheMetrics, 'shop')).status.readyReplicas === 1);
    before = await identity();
  });

  await t.test('an upgrade replaces the controllers and the CRDs, and restarts no app', async (t) => {
    const leaders = await Promise.all(SERVICES.map(leaderOf));
    await Promise.all(SERVICES.map((service) => install(service, { logLevel: 'debug' })));
    for (const [index, service] of SERVICES.entries()) {
      await space.until(
        `a new ${service}`,
        async () => ![leaders[index], '', undefined].includes(await leaderOf(service)),
      );
    }
    await space.settled();
    t.notMatch(await resources(), 'earliername');
    t.same(await identity(), before);
  });

  await t.test('an uninstall leaves the app, its history and its pods', async (t) => {
    await helm(['uninstall', ...SERVICES]);
    const selector = '--selector=app.kubernetes.io/part-of=application-operator';
    const kinds = 'deployments,services,configmaps,serviceaccounts,roles,rolebindings,clusterroles,clusterrolebindings';
    t.equal((await cluster.kubectl(['get', kinds, selector, '--all-namespaces', '--output=name'])).stdout, '');
    t.same(await identity(), before);
    t.match(await shop.fetch(), { status: 200 });
  });

  const all = ['upgrade', '--install', 'all', 'charts/application-operator', '--take-ownership', '--values=-'];
  const global = { watchNamespaces: [space.namespace] };

  await t.test('application installs first, and releases with no other chart and no CacheMetrics CRD', async (t) => {
    await cluster.kubectl(['delete', 'crd', 'cachemetrics.application.example.com']);
    const off = { enabled: false };
    const application = { ...values.application, secrets: off };
    await helm(all, { global, application, 'application-revision': off, 'cache-metrics': off });
    await space.until('a leader', () => leaderOf('all-application'));
    await space.settled();
    t.same(await identity(), before, 'the app is taken up as it runs');

    await shop.release({ version: 'v2' });
    t.has(await shop.until(ready({ version: 'v2' })), { status: { currentRevision: 2 } });
  });

  await t.test('all three work when they are limited to a namespace', async (t) => {
    await helm(all, { global, ...values });
    const outside = await (await cluster.space(t)).deploy(demoApp(), { wait: false });
    await shop.release({ version: 'v3' });
    await shop.until(ready({ version: 'v3' }));
    await space.until(
      'its history',
      async () => (await space.get(applicationRevisions, 'shop-3')).status.phase === 'Live',
    );
    await space.until('its figures', async () => (await space.get(cacheMetrics, 'shop')).status.readyReplicas === 1);
    t.same((await outside.get()).status, { observedGeneration: -1 }, 'an app elsewhere is left alone');

    const restored = [
      [applicationRevisions, 'shop-3'],
      [cacheMetrics, 'shop'],
    ];
    for (const [kind, name] of restored) {
      await space.patch(kind, name, { metadata: { ownerReferences: null } });
      await space.until(`${name} to be adopted`, async () => (await space.get(kind, name)).metadata.ownerReferences);
    }

    const selector = '--selector=app.kubernetes.io/instance=all';
    const { stdout } = await cluster.kubectl(['logs', selector, '--tail=-1', `--namespace=${NAMESPACE}`]);
    t.notMatch(stdout, /forbidden/i, 'and nothing was refused');
  });
});
