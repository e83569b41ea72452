import t from 'tap';
import { ready, simulatedCluster } from '#e2e/harness/index.ts';
import { services } from '#shared/kube/resources.ts';
import { idleApp } from '../apps/small-pods.ts';
import { deny, WORDS } from './policies.ts';

const cluster = await simulatedCluster();

t.test("a release goes on past a Service that may not be deleted, and the status has the server's words", async (t) => {
  const shop = await cluster.deploy(t, idleApp({ port: 8080, services: [{ name: 'extra', ports: [{ port: 81 }] }] }));
  const allow = await deny(shop.space, 'DELETE', services);
  await shop.patch({ services: null, args: ['new'] });
  const { status } = await shop.until('revision 2', ({ status }) => status.currentRevision === 2);
  t.match(status, { reason: 'Refused', message: new RegExp(`to delete Service extra: .*${WORDS}`) });
  await allow();
  await shop.until(ready({ revision: 2 }));
  t.notOk(await shop.space.get(services, 'extra'));
});
