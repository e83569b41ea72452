import t from 'tap';
import { Annotation } from '#shared/api/names.ts';
import { command, liveApp, MANUAL, release } from '../../testing/scenes.ts';

const parentRefs = [{ name: 'gateway' }];
const rule = (value, port, rest) => ({
  matches: [{ path: { value } }],
  backendRefs: [{ name: 'shop-service', port }],
  ...rest,
});
const path = (path, number) => ({
  path,
  pathType: 'Prefix',
  backend: { service: { name: 'shop-service', port: { number } } },
});
const rulesOf = (world) => world.get('HTTPRoute', 'shop-route').spec.rules;
const named = (ports) => Object.entries(ports).map(([name, port]) => ({ name, port }));

// v2 serves its pages on another port under another name, uses the old number for metrics, and drops /old.
const before = named({ web: 8080, admin: 7000 });
const after = named({ http: 9090, metrics: 8080 });

t.test("a route that is kept for the old pods gives the candidate its share by the candidate's rules", async (t) => {
  const world = liveApp({
    ...MANUAL,
    port: undefined,
    ports: before,
    route: { parentRefs, rules: [rule('/', 8080), rule('/old', 7000)] },
  });
  release(world, { image: 'v2', ports: after, route: { parentRefs, rules: [rule('/', 9090)] } });
  t.same(
    rulesOf(world).map(({ backendRefs }) => backendRefs.map(({ name, port }) => `${name}:${port}`)),
    [['shop-service:8080', 'shop-preview:9090'], ['shop-service:7000']],
  );
});

t.test('and so does an Ingress', async (t) => {
  const ingress = (...paths) => ({ ingressClassName: 'nginx', rules: [{ http: { paths } }] });
  const world = liveApp({
    ...MANUAL,
    port: undefined,
    ports: before,
    ingress: ingress(path('/', 8080), path('/old', 7000)),
  });
  release(world, { image: 'v2', ports: after, ingress: ingress(path('/', 9090)) });
  t.same(
    world.get('Ingress', 'shop-ingress-canary').spec.rules[0].http.paths.map(({ path, backend }) => [path, backend]),
    [['/', { service: { name: 'shop-preview', port: { number: 9090 } } }]],
  );
});

t.test('old and new rules together keep within what an HTTPRoute may hold', async (t) => {
  const route = (version, count) => ({
    parentRefs,
    rules: Array.from({ length: count }, (_, index) => rule(`/${version}/${index}`, 80, { name: `rule-${index}` })),
  });
  const atStep = (count) =>
    release(liveApp({ ...MANUAL, route: route('v1', count) }), { image: 'v2', route: route('v2', count) });
  t.same(
    rulesOf(atStep(2)).map(({ name }) => name),
    ['rule-0', 'rule-1', undefined, undefined],
  );
  const crowded = atStep(9);
  const versions = () => rulesOf(crowded).map(({ matches }) => matches[0].path.value.split('/')[1]);
  t.same(versions(), Array(9).fill('v1'));
  command(crowded, 'promote');
  t.same(versions(), Array(9).fill('v2'));
});

t.test('an annotation that says how to speak to the pods waits for them, and any other does not', async (t) => {
  const PROTOCOL = 'nginx.ingress.kubernetes.io/backend-protocol';
  const annotated = (annotations) => ({
    ingress: { annotations, rules: [{ http: { paths: [path('/', 80)] } }] },
    services: [{ name: 'shop-service', annotations }],
  });
  const world = release(liveApp({ ...MANUAL, ...annotated({ team: 'a' }) }), {
    image: 'v2',
    ...annotated({ team: 'b', [PROTOCOL]: 'GRPC' }),
  });
  const written = (kind, name) => ['team', PROTOCOL].map((key) => world.get(kind, name).metadata.annotations[key]);
  const both = () => [...written('Ingress', 'shop-ingress'), ...written('Service', 'shop-service')];
  t.same(both(), ['b', undefined, 'b', undefined]);
  t.same(written('Service', 'shop-preview'), ['b', 'GRPC']);
  command(world, 'abort');
  t.same(both(), ['b', undefined, 'b', undefined]);
  command(command(world, 'retry'), 'promote');
  t.same(both(), ['b', 'GRPC', 'b', 'GRPC']);
});

t.test('a policy opens no old port but the one that an allowed new port replaces', async (t) => {
  const networkPolicy = (port) => ({ ingress: [{ ports: [{ port }] }] });
  const world = liveApp({ ...MANUAL, port: undefined, ports: before, networkPolicy: networkPolicy(8080) });
  release(world, { image: 'v2', ports: named({ web: 9090 }), networkPolicy: networkPolicy(9090) });
  const { ingress } = world.get('NetworkPolicy', 'shop-policy').spec;
  t.same([...new Set(ingress.flatMap(({ ports }) => ports.map(({ port }) => port)))], [9090, 8080]);
});

t.test('a target that moves with the image comes back with an abort, and one that moves alone applies', async (t) => {
  const to = (targetPort) => ({ serviceOverrides: { ports: [{ port: 80, targetPort }] } });
  const world = liveApp({ ...MANUAL, port: undefined, ports: before, ...to(8080) });
  const target = () => world.get('Service', 'shop-service').spec.ports.find(({ port }) => port === 80).targetPort;
  command(release(world, { image: 'v2', ...to(7000) }), 'abort');
  t.equal(target(), 8080);
  release(release(world, to(8080)), to(7000));
  t.equal(target(), 7000);
});

t.test("an adopted Service's new port gets its own name once the old one is gone", async (t) => {
  const world = liveApp({ ...MANUAL, port: 8080 });
  // The operator's apply leaves another's annotation in place, which the model's does not.
  release(world, { services: [{ name: 'shop-service', annotations: { [Annotation.adopt]: 'shop' } }] });
  command(release(world, { image: 'v2', port: 9090 }), 'promote');
  t.match(world.get('Service', 'shop-service').spec.ports, [{ name: 'main', port: 9090 }]);
});

t.test('a canary takes no step while its Gateway has not accepted the route', async (t) => {
  const world = liveApp({ ...MANUAL, route: { parentRefs } });
  world.hasGateway = false;
  release(world, { image: 'v2', route: { parentRefs: [{ name: 'nope' }] } });
  t.match(world.app.status.rollout, { state: 'Progressing', step: 1, weight: 0 });
  t.match(world.app.status.message, 'Gateway test/nope has not accepted HTTPRoute shop-route');
  world.hasGateway = true;
  t.match(release(world, {}).app.status.rollout, { state: 'AwaitingPromotion', weight: 50 });
});
