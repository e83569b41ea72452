import t from 'tap';
import { demoApp, stalled } from '#e2e/harness/index.ts';
import { applicationRevisions, applications, cacheMetrics } from '#shared/api/kinds.ts';
import { deployments, jobs, pods, secrets } from '#shared/kube/resources.ts';
import { backUp, restore } from './backup.ts';
import { Stage } from './stage.ts';
import { stopAtManualStep } from './stories.ts';

const stage = await Stage.open(t);
const named = (objects) => objects.map(({ metadata }) => metadata.name).sort();
const identities = (objects) => objects.map(({ metadata }) => `${metadata.name} ${metadata.uid}`).sort();

t.test(
  'a backup restored without status, UIDs or owners reruns no Job and brings back no rejected release',
  async (t) => {
    const original = await stage.space(t);
    const first = await stage.operator(original, { services: ['application'] });
    const shop = original.app('shop', 'nginx');
    await stopAtManualStep(shop);
    await shop.command('abort');
    await shop.until(stalled('RolledBack'));
    await first.untilQuiet(3);
    const backup = await backUp(original);
    const { data: password } = await original.get(secrets, 'shop-login');

    t.jobs = 2;
    for (const when of ['before', 'after']) {
      t.test(`with the operator started ${when} the restore`, async (t) => {
        const space = await stage.space(t);
        if (when === 'after') await restore(space, backup);
        const operator = await stage.operator(space);
        if (when === 'before') await restore(space, backup);
        const restored = space.app('shop');
        await restored.until(stalled('RolledBack'));
        const { status, metadata } = await restored.until('to serve', (app) => app.status.detail?.readyReplicas === 1);
        await space.settled();
        await operator.untilQuiet(3);

        t.match(status, { currentRevision: 1, latestRevision: 2, currentVersion: 'v1' });
        t.same(
          operator.proxy.requests.filter(({ resource, code }) => resource === 'jobs' && code === 201),
          [],
        );
        t.same([named(await space.list(jobs)), await restored.pods('migrate')], [['shop-migrate'], []], 'no Job runs');
        t.same(named(await space.list(deployments)), ['shop-deployment', 'shop-worker']);
        t.same(
          (await restored.pods()).filter(({ spec }) => !spec.containers[0].image.endsWith(':v1')),
          [],
        );
        t.same(
          (await restored.revisions()).map((revision) => revision.status.phase),
          ['Live', 'RolledBack'],
        );
        t.same((await space.get(secrets, 'shop-login')).data, password);
        for (const child of [...(await space.list(deployments)), ...(await restored.revisions())]) {
          t.equal(child.metadata.ownerReferences?.[0].uid, metadata.uid, `${child.metadata.name} is adopted`);
        }
      });
    }
  },
);

t.test('children that a deletion leaves behind are not taken back by a controller that has not seen it', async (t) => {
  const space = await stage.space(t);
  const operator = await stage.operator(space, { services: ['application', 'cache-metrics'] });
  const { proxy } = operator;
  await space.deploy(demoApp());
  await space.until('its figures', () => space.get(cacheMetrics, 'shop'));
  await operator.untilQuiet(3);
  const kinds = [applicationRevisions, cacheMetrics, deployments, pods];
  const children = async () => identities((await Promise.all(kinds.map((kind) => space.list(kind)))).flat());
  const [before, from] = [await children(), proxy.requests.length];

  for (const watch of proxy.watches) if (watch.request.resource === applications.plural) watch.hang();
  await space.delete(applications, 'shop', { propagationPolicy: 'Orphan' });
  await space.until('the deletion', async () => !(await space.get(applications, 'shop')));
  const acting = () =>
    new Set(proxy.requests.slice(from).flatMap(({ verb, client }) => (verb === 'watch' ? [] : client)));
  await space.until('both controllers to act', () => acting().size === 2);
  await operator.untilQuiet(3);
  t.same(await children(), before);
});
