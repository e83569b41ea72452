import t from 'tap';
import { demoApp, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';

const cluster = await sharedCluster();

t.test(
  'releases and rollbacks work while application-revision is stopped, and it catches up',
  { skip: cluster.lacks() },
  async (t) => {
    const shop = await cluster.deploy(t, demoApp(), { via: 'ingress' });
    const traffic = shop.startTraffic();
    await cluster.operator.stop('application-revision');
    try {
      await shop.release({ version: 'v2' });
      await shop.until(ready({ version: 'v2' }));
      await shop.release({ version: 'v3' });
      await shop.until(ready({ version: 'v3' }));
      await shop.command('rollback', 2);
      await shop.until(stalled('RolledBack'));
      await traffic.untilVersions(['v2']);
      t.strictSame((await shop.revisions()).at(-1).status, { phase: 'Pending' }, 'nothing wrote a status meanwhile');
    } finally {
      await cluster.operator.start('application-revision');
    }

    const phases = async () => (await shop.revisions()).map(({ status }) => status.phase).join();
    await shop.space.until('the phases', async () => (await phases()) === 'Superseded,Live,RolledBack');
    const { stdout } = await shop.space.kubectl(['get', 'applicationrev', '-l', 'app=shop']);
    t.match(stdout.trim().split('\n'), [
      /^NAME +REVISION +PHASE +CHANGES +AGE$/,
      /^shop-1 +1 +Superseded +first release +\d\w+$/,
      /^shop-2 +2 +Live +image: v1 -> v2 +\d\w+$/,
      /^shop-3 +3 +RolledBack +image: v2 -> v3 +\d\w+$/,
    ]);
    await traffic.stop();
    t.strictSame(traffic.failures, []);
  },
);
