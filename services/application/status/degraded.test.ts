import t from 'tap';
import { conditionOf, holds, timestampOf } from '#shared/api/conditions.ts';
import { whyRouteIsNotAccepted } from '../children/route-health.ts';
import { run } from '../testing/others.ts';
import { command, liveApp, MANUAL, release } from '../testing/scenes.ts';
import { World } from '../testing/world.ts';

/** Only the controller moves, so that no Gateway or kubelet of the model answers. */
function after(world, time = 0) {
  world.now += time;
  for (let round = 0; round < 20; round++) if (world.reconcile().writes.length === 0) return world;
  throw new Error('it does not settle');
}

const degraded = (world) => (holds(world.app, 'Degraded') ? conditionOf(world.app, 'Degraded') : undefined);

/** `answers` gives the route's `status.parents`, from a maker of conditions. */
function routed(answers, parentRefs = [{ name: 'public' }]) {
  const world = liveApp({ route: { parentRefs } });
  const { generation } = world.get('HTTPRoute', 'shop-route').metadata;
  const says = (type, status, more) => ({ type, status, reason: type, observedGeneration: generation, ...more });
  const metadata = { creationTimestamp: timestampOf(world.now) };
  world.patch('HTTPRoute', 'shop-route', { metadata, status: { parents: answers(says) } });
  return after(world);
}

const from = (parentRef, ...conditions) => ({ parentRef, conditions });
const PUBLIC = { kind: 'Gateway', namespace: 'test', name: 'public' };

t.test('a route that its Gateway accepts is no trouble, and needs no timer', async (t) => {
  const world = routed((says) => [from(PUBLIC, says('Accepted', 'True'), says('ResolvedRefs', 'True'))]);
  t.notOk(degraded(world) ?? whyRouteIsNotAccepted(world.observe()) ?? world.reconcile().wakeAt);
});

t.test("a route that one of its Gateways refuses is Degraded at once, with the Gateway's words", async (t) => {
  const refusal = { reason: 'NotAllowedByListeners', message: 'not this namespace' };
  const world = routed(
    (says) => [from(PUBLIC, says('Accepted', 'True')), from({ name: 'inner' }, says('Accepted', 'False', refusal))],
    [{ name: 'public' }, { name: 'inner' }],
  );
  const message = 'Gateway test/inner refuses HTTPRoute shop-route: NotAllowedByListeners: not this namespace';
  t.match(world.app.status, { phase: 'Degraded', reason: 'RouteNotAccepted', message });
  t.match(whyRouteIsNotAccepted(world.observe()), { message });
});

const unanswered = {
  'no answer': [() => [], 30_000],
  "another Gateway's answer": [(says) => [from({ ...PUBLIC, namespace: 'other' }, says('Accepted', 'True'))], 30_000],
  'an answer that is Unknown': [(says) => [from(PUBLIC, says('Accepted', 'Unknown'))], 30_000],
  'an answer to an earlier generation': [
    (says) => [from(PUBLIC, says('Accepted', 'True', { observedGeneration: 0 }))],
    120_000,
  ],
};
for (const [what, [answers, patience]] of Object.entries(unanswered)) {
  t.test(`a route with ${what} is not accepted, and is Degraded after a wait`, async (t) => {
    const world = routed(answers);
    t.ok(whyRouteIsNotAccepted(world.observe()));
    t.equal(world.reconcile().wakeAt, world.now + patience);
    t.notOk(degraded(after(world, patience - 1)));
    t.match(degraded(after(world, 1)), {
      reason: 'RouteNotAccepted',
      message: /Gateway test\/public has not accepted/,
    });
  });
}

t.test('a backend that the Gateway cannot use is Degraded, though the route is accepted', async (t) => {
  const unresolved = { reason: 'RefNotPermitted' };
  const world = routed((says) => [from(PUBLIC, says('Accepted', 'True'), says('ResolvedRefs', 'False', unresolved))]);
  t.match(degraded(world), { reason: 'BackendNotFound', message: /RefNotPermitted/ });
  t.notOk(whyRouteIsNotAccepted(world.observe()));
});

const ingressTo = (name, port) => ({ ingress: { defaultBackend: { service: { name, port } } } });
const routeTo = (backend) => ({ route: { parentRefs: [{ name: 'public' }], rules: [{ backendRefs: [backend] }] } });
const backends = {
  "the app's own Service": [ingressTo('shop-service', { number: 80 })],
  'an action of an AWS load balancer': [ingressTo('redirect', { name: 'use-annotation' })],
  'a Service of another namespace': [routeTo({ name: 'web', namespace: 'other', port: 80 })],
  'no Service': [ingressTo('web', { number: 80 }), /Ingress shop-ingress names Service web, which does not exist/],
  'no Service, in a route': [routeTo({ name: 'web', port: 80 }), /HTTPRoute shop-route names Service web/],
  'no port of its Service': [ingressTo('shop-service', { number: 81 }), /port 81 of Service shop-service/],
};
for (const [what, [spec, message]] of Object.entries(backends)) {
  t.test(`a backend that names ${what} is ${message ? '' : 'not '}Degraded`, async (t) => {
    const found = degraded(liveApp(spec));
    if (message) t.match(found, { reason: 'BackendNotFound', message });
    else t.notOk(found);
  });
}

function snapshotDeletedInMidCanary(entry, change) {
  const world = new World({ image: 'v1', port: 80, ...MANUAL, config: [entry] });
  world.config.set('settings', { state: 'Resolved', content: { data: { COLOUR: 'red' } } });
  run(world);
  const [{ snapshot }] = world.revisions[0].spec.config;
  world.config.set('settings', { state: 'Resolved', content: { data: { COLOUR: 'green' } } });
  release(world, change).delete('ConfigMap', snapshot);
  return { world: command(world, 'abort'), snapshot };
}

t.test('a deleted snapshot is made again from the revision that holds its content', async (t) => {
  const entry = (COLOUR) => ({ name: 'settings', data: { COLOUR } });
  const { world, snapshot } = snapshotDeletedInMidCanary(entry('red'), { config: [entry('green')] });
  t.same([world.get('ConfigMap', snapshot).data, degraded(world).reason], [{ COLOUR: 'red' }, 'RolledBack']);
});

t.test('one whose source has moved on is named, until the source has that content again', async (t) => {
  const { world, snapshot } = snapshotDeletedInMidCanary({ name: 'settings', configMapRef: { name: 'a' } }, {});
  t.match(degraded(world), { reason: 'SnapshotMissing', message: `ConfigMap ${snapshot} is gone` });
  t.match(world.app.status.message, snapshot);
  world.config.set('settings', { state: 'Resolved', content: { data: { COLOUR: 'red' } } });
  run(world);
  t.same([world.get('ConfigMap', snapshot).data, degraded(world)], [{ COLOUR: 'red' }, undefined]);
});

const nightly = (image) => ({ workloads: [{ name: 'nightly', type: 'CronJob', schedule: '0 2 * * *', image }] });

function withRun(pod) {
  const world = new World(nightly('typo'));
  run(world);
  const { metadata, spec } = world.get('CronJob', 'shop-nightly');
  const job = world.store({
    kind: 'Job',
    metadata: {
      name: 'shop-nightly-1',
      creationTimestamp: timestampOf(world.now),
      ownerReferences: [{ kind: 'CronJob', name: metadata.name, uid: metadata.uid, controller: true }],
    },
    spec: spec.jobTemplate.spec,
    status: { conditions: [] },
  });
  world.watchedPods = [{ metadata: { name: 'run', ownerReferences: [{ uid: job.metadata.uid }] }, ...pod }];
  return after(world);
}

function corrected(world) {
  world.edit(nightly('right'));
  return after(world);
}

t.test("a CronJob's run that cannot start is Degraded, and goes once the template is corrected", async (t) => {
  const world = withRun({ stranded: true, problem: { reason: 'ImagePullBackOff', message: 'cannot pull typo' } });
  t.match(degraded(world), { reason: 'ImagePullBackOff', message: /CronJob shop-nightly cannot start: .*pull typo/ });
  t.equal(world.list('Job').length, 1);
  t.same([corrected(world).list('Job'), world.app.status.phase], [[], 'Running']);
});

t.test('a run that does not start for no known cause is Degraded after the progress deadline', async (t) => {
  const world = withRun({});
  t.notOk(degraded(after(world, 60_000)));
  t.match(degraded(after(world, world.reconcile().wakeAt - world.now)), { message: /has not started/ });
  t.same(corrected(world).list('Job'), []);
});

t.test('a run that is at work is left to finish', async (t) => {
  const world = corrected(after(withRun({ started: true }), 3_600_000));
  t.same([world.list('Job').length, degraded(world)], [1, undefined]);
});

t.test('a child that something else keeps changing is named for as long as the brake says so', async (t) => {
  const world = liveApp();
  const message = 'something else keeps changing Deployment shop-deployment';
  world.refusals.set('contested Deployment shop-deployment', { kind: 'Contested', message });
  t.match(degraded(after(world)), { reason: 'Contested', message });
  t.notOk(holds(world.app, 'Stalled'));
  world.refusals.clear();
  t.notOk(degraded(after(world)));
});
