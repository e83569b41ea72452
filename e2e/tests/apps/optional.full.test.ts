import { readFileSync } from 'node:fs';
import t from 'tap';
import { destinationRuleCrd } from './destination-rule.ts';
import { idleApp } from './small-pods.ts';
import { gatewayCrdsFile } from '#e2e/cluster/gateway-crds.ts';
import { condition, ownCluster, ready, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';

const gatewayCrds = await gatewayCrdsFile();
const cluster = await ownCluster(t, { kind: 'simulated', gateway: false });
const operator = await cluster.runService('application', { settings: { secrets: { enabled: false } } });
t.jobs = 3;

const optional = [
  {
    kind: kinds.httpRoutes,
    fields: { route: { parentRefs: [{ name: 'gateway' }] } },
    expected: { parentRefs: [{ name: 'gateway' }], rules: [{ backendRefs: [{ name: 'new-service', port: 8080 }] }] },
    crd:
      gatewayCrds && JSON.parse(readFileSync(gatewayCrds, 'utf8')).find(({ spec }) => spec.names.kind === 'HTTPRoute'),
  },
  {
    kind: kinds.destinationRules,
    fields: { mesh: { trafficPolicy: { loadBalancer: { simple: 'RANDOM' } } } },
    expected: { host: 'new-service', trafficPolicy: { loadBalancer: { simple: 'RANDOM' } } },
    crd: destinationRuleCrd,
  },
];

for (const { kind, fields, expected, crd } of optional) {
  const skip = !crd && 'needs the Gateway API CRDs: set UPSTREAM_DIR';
  t.test(`with no ${kind.kind} Kind only the apps that need it stall, until it comes`, { skip }, async (t) => {
    const space = await cluster.space(t);
    const plain = idleApp({ port: 8080, mesh: { injectSidecar: true } });
    const fresh = await space.deploy({ ...plain, ...fields }, { name: 'new', wait: false });
    const serving = await space.deploy({ ...plain, replicas: 1 }, { name: 'serving' });
    await serving.patch({ ...fields, args: ['new'] });
    for (const app of [fresh, serving]) await app.until(stalled('KindNotInstalled', new RegExp(kind.kind)));
    t.equal((await serving.until(condition('Available', true))).status.currentRevision, 1);
    await space.deploy(plain, { name: 'other' });

    await cluster.installCrds([crd]);
    await fresh.until(ready());
    await serving.until(ready({ revision: 2 }));
    t.has((await space.list(kind))[0].spec, expected);
  });
}

t.test('with Secrets turned off none is read, and only an entry that needs none works', async (t) => {
  const space = await cluster.space(t);
  await space.apply({ apiVersion: 'v1', kind: 'Secret', metadata: { name: 'login' } });
  const referred = { name: 'login', secretRef: { name: 'login' } };
  const shop = await space.deploy(idleApp({ secrets: [{ name: 'keys', generate: ['A'] }] }), { wait: false });
  await shop.until(stalled('SecretsDisabled', /keys/));
  await shop.patch({ secrets: [referred] });
  await shop.until(stalled('SecretsDisabled', /login/));
  await shop.patch({ secrets: [{ ...referred, onChange: 'Ignore' }] });
  await shop.until(ready());

  const { template } = (await space.get(kinds.deployments, 'shop-deployment')).spec;
  t.same(template.spec.containers[0].envFrom, [{ secretRef: { name: 'login' } }]);
  t.equal((await space.list(kinds.secrets)).length, 1);
  const metrics = await operator.metrics();
  t.match(metrics, /watch_events_total\{kind="Deployment"/);
  t.notMatch(metrics, /watch_events_total\{kind="Secret"/);
});
