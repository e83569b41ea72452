/** A release of config, as real pods see it. */
import t from 'tap';
import { demoApp, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { CANARY, keyInEtcd, replacePods, untilPodsAnswer, waiting } from './in-pods.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

t.test('a change in etcd is a canary, which can be aborted, promoted and rolled back', { skip }, async (t) => {
  const space = await cluster.space(t);
  const { put, config } = await keyInEtcd(space, 'central', 'COLOUR=red');
  const shop = await space.deploy(demoApp({ ...CANARY, config }));

  await put('COLOUR=green');
  await shop.until(waiting);
  await untilPodsAnswer(shop, '/env/COLOUR', ['red', 'green']);

  await shop.command('abort');
  await shop.until(stalled('RolledBack'));
  await untilPodsAnswer(shop, '/env/COLOUR', ['red']);
  await replacePods(shop);
  await t.resolves(untilPodsAnswer(shop, '/env/COLOUR', ['red']), 'a pod that starts later has the old value');

  await put('COLOUR=blue');
  await shop.until(waiting);
  await shop.command('promote-full');
  await shop.until(ready({ revision: 3 }));
  await untilPodsAnswer(shop, '/env/COLOUR', ['blue']);

  await shop.command('rollback', 1);
  await shop.until(stalled('RolledBack'));
  await t.resolves(untilPodsAnswer(shop, '/env/COLOUR', ['red']), 'a rollback restores a value that etcd has lost');
  t.equal((await shop.get()).metadata.generation, 1, 'the Application never changed');
  const history = await space.until('the changes', async () => (await shop.revisions())[2].status.changes);
  t.match(history.join(), /COLOUR/);
  t.notMatch(JSON.stringify(await shop.revisions()), /\b(red|green|blue)\b/, 'the history names keys, never values');
});
