import t from 'tap';
import { ready, simulatedCluster, stalled } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { idleApp } from '../apps/small-pods.ts';

const cluster = await simulatedCluster();
t.jobs = 4;

t.test('generated values are made once, and outlive their entry', async (t) => {
  const generating = (...generate) => ({ secrets: [{ name: 'keys', generate }] });
  const shop = await cluster.deploy(t, idleApp(generating('A', 'B')));
  const stored = async () => (await shop.space.get(kinds.secrets, 'shop-keys')).data;
  const first = await stored();
  t.match(atob(first.A), /^[0-9a-f]{40}$/);
  t.not(first.A, first.B);

  for (const spec of [{ secrets: null }, generating('B', 'C')]) {
    await shop.patch(spec);
    await shop.until(ready());
  }
  const { C, ...kept } = await stored();
  t.same(kept, first);
  t.match(atob(C), /^[0-9a-f]{40}$/);
});

t.test('a claim that cannot grow says so, and holds up no release', async (t) => {
  const storage = (size) => ({ storage: [{ name: 'files', size, storageClassName: 'never-binds' }] });
  const shop = await cluster.deploy(t, idleApp(storage('1Gi')));
  await shop.patch({ ...storage('2Gi'), args: ['new'] });
  await shop.until(stalled('CannotGrow', /PersistentVolumeClaim shop-files.*existingClaim: shop-files/));
  await shop.until('the release', ({ status }) => status.currentRevision === 2);
  await shop.patch({ storage: [{ name: 'files', existingClaim: 'shop-files' }] });
  t.equal((await shop.until(ready())).status.currentRevision, 3, 'the remedy in the message works');
});
