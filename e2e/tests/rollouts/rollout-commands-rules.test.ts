import t from 'tap';
import { demoApp, ready, simulatedCluster } from '#e2e/harness/index.ts';
import { Annotation } from '#shared/api/names.ts';

const cluster = await simulatedCluster();

t.test('a command that comes with a new Application is void', async (t) => {
  const annotations = { [Annotation.command]: 'abort 2' };
  const shop = await cluster.deploy(t, demoApp(), { annotations });
  t.match((await shop.get()).status.command, { value: 'abort 2', accepted: false, message: /is void/ });
  await shop.release({ version: 'v2' });
  t.equal((await shop.until(ready())).status.currentRevision, 2, 'also once there is a revision 2');
});
