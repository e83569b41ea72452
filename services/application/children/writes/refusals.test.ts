import t from 'tap';
import { Annotation } from '#shared/api/names.ts';
import { decide } from '../../decide.ts';
import { images, liveApp, MANUAL, release } from '../../testing/scenes.ts';

/** What the controller decides on the world as it is, once it has learnt that the API server refuses these writes. */
function decidedWhenRefused(world, isRefused) {
  world.reconcile({ crashAfter: 0 });
  const refused = decide(world.observe()).writes.filter(isRefused);
  for (const { id } of refused) world.refusals.set(id, { kind: 'Rejected', message: 'not today' });
  const { writes, events } = decide(world.observe());
  const made = writes.map((write) => `${write.verb} ${write.resource.kind}`);
  return { made, events, status: writes.find(({ subresource }) => subresource)?.patch.status };
}

const deletes = (kind) => (write) => write.verb === 'delete' && write.resource.kind === kind;
const extra = { services: [{ name: 'extra', ports: [{ port: 81 }] }] };

t.test("a refused delete is asked for again, and the status goes on with the server's words", async (t) => {
  const world = liveApp(extra);
  world.edit({ services: null });
  const { made, status } = decidedWhenRefused(world, deletes('Service'));
  t.ok(made.includes('delete Service'));
  const message = 'the API server refuses to delete Service extra: not today';
  t.match(status, { observedGeneration: 2, reason: 'Refused', message });
});

t.test('an Ingress that may not be deleted keeps its backend', async (t) => {
  const world = liveApp({
    ...extra,
    ingress: { defaultBackend: { service: { name: 'extra', port: { number: 81 } } } },
  });
  world.edit({ services: null, ingress: null });
  const { made } = decidedWhenRefused(world, deletes('Ingress'));
  t.same(
    made.filter((write) => write.startsWith('delete')),
    ['delete Ingress'],
  );
});

t.test('while the ledger cannot be written no child follows it, and the status claims nothing', async (t) => {
  const world = release(liveApp(MANUAL), { image: 'v2' });
  world.patch('Application', 'shop', { metadata: { annotations: { [Annotation.command]: 'promote-full 2' } } });
  const { made, events, status } = decidedWhenRefused(world, ({ resource }) => resource.kind === 'ApplicationRevision');
  t.same(made, ['patch ApplicationRevision', 'patch Application']);
  t.match(status, { reason: 'Refused', message: /ApplicationRevision shop-2: not today/, command: undefined });
  t.same(
    events.map(({ reason }) => reason),
    ['Refused'],
  );
  t.same(images(world), { deployment: 'v1', 'deployment-2': 'v2' });
});

t.test('a canary Ingress that may not be deleted loses its weight, and its backend stays', async (t) => {
  const backend = { service: { name: 'shop-service', port: { number: 80 } } };
  const rules = [{ host: 'shop.test', http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }];
  const world = release(liveApp({ ...MANUAL, ingress: { ingressClassName: 'nginx', rules } }), { image: 'v2' });
  world.command('abort');
  decidedWhenRefused(world, deletes('Ingress'));
  const patchesOfIngress = () =>
    decide(world.observe()).writes.filter(({ verb, resource }) => verb === 'patch' && resource.kind === 'Ingress');
  const [{ target, patch }] = patchesOfIngress();
  const { metadata } = world.patch('Ingress', target.name, patch);
  t.equal(metadata.annotations['nginx.ingress.kubernetes.io/canary-weight'], '0');
  world.now += 60_000;
  const { made } = decidedWhenRefused(world, deletes('Ingress'));
  t.same([made.filter((write) => write.startsWith('delete')), patchesOfIngress()], [['delete Ingress'], []]);
});
