import t from 'tap';
import { Label } from '#shared/api/names.ts';
import { run } from '../../testing/others.ts';
import { arrivalIn, backendFor, podsSelectedBy } from '../../testing/requests.ts';
import { command, images, liveApp, MANUAL, release } from '../../testing/scenes.ts';

const parentRefs = [{ name: 'gateway' }];
const AT_ZERO = { rolloutStrategy: 'Canary', rolloutConfig: { steps: [{ weight: 0, manual: true }] } };
const rule = (value, name, rest) => ({ matches: [{ path: { value } }], backendRefs: [{ name }], ...rest });
const route = (...rules) => ({ parentRefs, rules: [rule('/', 'shop-service'), ...rules] });
const api = (image) => [{ name: 'api', type: 'Deployment', image, port: 80 }];
const routeOf = (world) => world.get('HTTPRoute', 'shop-route');
const portsOf = (world, name = 'shop-service') =>
  world.get('Service', name).spec.ports.map((one) => [one.name, one.port]);

/** Which images answer the path, and at which port. A pod that does not listen there shows as undefined. */
function answers(world, path, object = routeOf(world)) {
  const { name, port } = backendFor(object, path);
  const service = world.get('Service', name);
  const all = podsSelectedBy(world, service.spec.selector).map(
    (pod) => `${pod.spec.containers[0].image}:${arrivalIn(pod, service, port, 'TCP')}`,
  );
  return [...new Set(all)].join();
}

/** Who answered after each write from now on, without repeats. */
function watch(world, path, routed = () => routeOf(world)) {
  const all = [];
  const { onChange } = world;
  world.onChange = (change) => {
    onChange(change);
    const answer = answers(world, path, routed());
    if (all.at(-1) !== answer) all.push(answer);
  };
  return all;
}

const listeningOn = (port) => ({ port, serviceOverrides: { ports: [{ port: 80, targetPort: port }] } });

t.test('v1 answers throughout a canary that moves a numeric target, and after its abort', async (t) => {
  const world = liveApp({ ...AT_ZERO, route: route(), ...listeningOn(8080) });
  const answered = watch(world, '/');
  release(world, { image: 'v2', ...listeningOn(9090) });
  t.match(world.get('Service', 'shop-preview').spec.ports, [{ targetPort: 9090 }]);
  command(world, 'abort');
  t.same(answered, ['v1:8080']);
  command(command(world, 'retry'), 'promote');
  t.same(answered, ['v1:8080', 'v2:9090']);
});

t.test('a Service keeps its old port, under its old name, until the release is Live', async (t) => {
  const world = liveApp({ ...MANUAL, route: route(), port: 8080 });
  const answered = watch(world, '/');
  release(world, { image: 'v2', port: 9090 });
  t.same(portsOf(world), [
    ['interim-tcp-9090', 9090],
    ['main', 8080],
  ]);
  t.same(portsOf(command(world, 'promote')), [['main', 9090]]);
  t.same(answered, ['v1:8080', 'v2:9090']);
});

t.test('a node port stays with the old port until that goes', async (t) => {
  const open = (port) => ({ port, serviceOverrides: { type: 'NodePort', ports: [{ port, nodePort: 30080 }] } });
  const world = release(liveApp({ ...MANUAL, ...open(8080) }), { image: 'v2', ...open(9090) });
  const nodePorts = () => world.get('Service', 'shop-service').spec.ports.map(({ nodePort }) => nodePort);
  t.same(nodePorts(), [undefined, 30080]);
  command(world, 'promote');
  t.same(nodePorts(), [30080]);
});

const ingress = (...paths) => ({
  rules: [
    {
      host: 'shop.test',
      http: {
        paths: [['/', 'shop-service'], ...paths].map(([path, name]) => ({
          path,
          pathType: 'Prefix',
          backend: { service: { name, port: { number: 80 } } },
        })),
      },
    },
  ],
});
const routings = {
  route: [{ route: route() }, { route: route(rule('/api', 'shop-api')) }, ['HTTPRoute', 'shop-route']],
  Ingress: [{ ingress: ingress() }, { ingress: ingress(['/api', 'shop-api']) }, ['Ingress', 'shop-ingress']],
};
for (const [what, [before, after, object]] of Object.entries(routings)) {
  t.test(`the ${what} gives a path to a new workload only while that is up, and takes it back`, async (t) => {
    const world = liveApp({ ...AT_ZERO, ...before });
    const answered = watch(world, '/api', () => world.get(...object));
    t.equal(release(world, { ...after, workloads: api('bad') }).app.status.reason, 'RolledBack');
    t.same(answered, ['v1:80']);
    command(release(world, { image: 'v2', workloads: api('api') }), 'abort');
    t.same(answered, ['v1:80', 'api:80', 'v1:80']);
  });

  t.test(`the ${what} keeps the path of a workload that a release drops, until that is Live`, async (t) => {
    const world = liveApp({ ...AT_ZERO, ...after, workloads: api('api') });
    const answered = watch(world, '/api', () => world.get(...object));
    command(release(world, { ...before, image: 'v2', workloads: null }), 'abort');
    t.same(answered, ['api:80']);
    command(command(world, 'retry'), 'promote');
    t.same(answered, ['api:80', 'v2:80']);
  });
}

t.test('a rule that changes along with the pods waits for them, and a new one that they answer does not', async (t) => {
  const filters = [{ type: 'URLRewrite', urlRewrite: { hostname: 'v2.test' } }];
  const world = liveApp({ ...AT_ZERO, route: route(rule('/cart', 'shop-service')) });
  const next = route(rule('/cart', 'shop-service', { filters }), rule('/new', 'shop-service'));
  release(world, { image: 'v2', route: { ...next, hostnames: ['shop.test'] } });
  const summary = () => routeOf(world).spec.rules.map((one) => [one.matches[0].path.value, one.filters?.length]);
  t.same(summary(), [
    ['/', undefined],
    ['/cart', undefined],
    ['/new', undefined],
  ]);
  t.same(routeOf(world).spec.hostnames, ['shop.test']);
  command(world, 'promote');
  t.same(summary()[1], ['/cart', 1]);
});

t.test('an edit of the route alone applies at once, in mid-canary and after a rollback', async (t) => {
  const world = release(liveApp({ ...AT_ZERO, route: route(rule('/a', 'shop-service'), rule('/b', 'shop-service')) }), {
    image: 'v2',
  });
  t.equal(routeOf(release(world, { route: route(rule('/a', 'shop-service')) })).spec.rules.length, 2);
  t.equal(routeOf(release(command(world, 'abort'), { route: route() })).spec.rules.length, 1);
});

t.test("a network policy keeps the old pods' port and their way out", async (t) => {
  const policy = (port, db) => ({
    port,
    networkPolicy: { ingress: [{ ports: [{ port }] }], egress: [{ to: [{ podSelector: { matchLabels: { db } } }] }] },
  });
  const world = command(
    release(liveApp({ ...MANUAL, ...policy(8080, 'a') }), { image: 'v2', ...policy(9090, 'b') }),
    'abort',
  );
  const allowed = () => {
    const { ingress, egress } = world.get('NetworkPolicy', 'shop-policy').spec;
    const ports = new Set(ingress.flatMap(({ ports }) => ports.map(({ port }) => port)));
    return [...ports, ...egress.map(({ to }) => to[0].podSelector.matchLabels.db)];
  };
  t.same(allowed(), [9090, 8080, 'b', 'a']);
  command(command(world, 'retry'), 'promote');
  t.same(allowed(), [9090, 'b']);
});

t.test('a disruption budget counts only the pods that the Services select', async (t) => {
  const spec = { rolloutStrategy: 'BlueGreen', rolloutConfig: { autoPromote: false }, replicas: 2 };
  const world = release(liveApp({ ...spec, disruptionBudget: { minAvailable: 1 } }), { image: 'v2' });
  const counted = () =>
    podsSelectedBy(world, world.list('PodDisruptionBudget')[0].spec.selector.matchLabels).map(
      ({ spec }) => spec.containers[0].image,
    );
  t.same(counted(), ['v1', 'v1']);
  command(world, 'promote');
  t.same(counted(), ['v2', 'v2']);
});

t.test('the preview Service has the annotations that configure a backend, and none that publish it', async (t) => {
  const backend = { 'traefik.ingress.kubernetes.io/service.serversscheme': 'https', 'konghq.com/plugins': 'auth' };
  const annotations = { ...backend, 'external-dns.alpha.kubernetes.io/hostname': 'shop.test' };
  const world = release(liveApp({ ...MANUAL, services: [{ name: 'shop-service', annotations }] }), { image: 'v2' });
  const carried = Object.entries(world.get('Service', 'shop-preview').metadata.annotations);
  t.same(Object.fromEntries(carried.filter(([key]) => !key.includes('example.com'))), backend);
});

for (const [live, broken] of [
  ['Deployment', 'StatefulSet'],
  ['StatefulSet', 'Deployment'],
]) {
  t.test(`a Live ${live} stays when a broken ${broken} takes its name`, async (t) => {
    const worker = (type, image) => [{ name: 'worker', type, image, port: 80 }];
    const world = liveApp({ workloads: worker(live, 'v1') });
    const identities = () => [live, 'Service'].map((kind) => world.get(kind, 'shop-worker')?.metadata.uid);
    const before = identities();
    release(world, { image: 'bad', workloads: null });
    release(world, { image: 'v1', workloads: worker(broken, 'bad') });
    t.equal(world.app.status.reason, 'RolledBack');
    t.same(identities(), before);
    t.same(images(world), { deployment: 'v1', worker: 'v1' });
  });
}

t.test('a snapshot stays for a pod that outlives its revision', async (t) => {
  const config = (value) => [{ name: 'settings', data: { value } }];
  const world = liveApp({ config: config('1') });
  const [{ spec, metadata }] = world.list('Pod');
  const labels = { ...metadata.labels, [Label.component]: 'report', [Label.track]: undefined };
  world.store({ kind: 'Pod', metadata: { name: 'a-long-run', labels }, spec, status: { phase: 'Pending' } });
  release(world, { config: config('2') }).delete('ApplicationRevision', 'shop-1');
  run(world);
  t.equal(world.list('ConfigMap').length, 2);
  world.patch('Pod', 'a-long-run', { status: { phase: 'Succeeded' } });
  run(world);
  t.equal(world.list('ConfigMap').length, 1);
});

t.test('a rollback to a revision that a pause has held back brings its Services', async (t) => {
  const world = release(release(liveApp(), { paused: true, workloads: api('api') }), { revisionHistoryLimit: 5 });
  t.match(command(world, 'rollback', 2).app.status, { currentRevision: 2 });
  t.ok(world.get('Service', 'shop-api'));
});
