import { pino } from 'pino';
import t from 'tap';
import { eventually, ownCluster } from '#e2e/harness/index.ts';
import { applications } from '#shared/api/kinds.ts';
import { KubeClient } from '#shared/kube/client.ts';
import { configMaps, deployments, httpRoutes, secrets, services } from '#shared/kube/resources.ts';
import { systemClock } from '../clock.ts';
import { exactly, targetOf } from '../decision.ts';
import { execute } from './execute.ts';
import { StandingRefusals } from './refusals.ts';
import { Stores } from '../watching/stores.ts';
import { VirtualClock } from '../virtual-clock.ts';

const cluster = await ownCluster(t, { kind: 'api', audit: false });

/** Stores of what is labelled `ours`, and a record of each request that writes. */
async function given(t) {
  const space = await cluster.space({ name: t.name, teardown: () => {} });
  const { namespace } = space;
  const sent = [];
  const onAnswer = (method, code) => method !== 'GET' && sent.push(`${method} ${code}`);
  const client = KubeClient.connect({ kubeconfig: cluster.kubeconfig, onAnswer });
  const log = pino({ enabled: false });
  const stores = new Stores({
    client,
    log,
    clock: systemClock,
    timeoutSeconds: 60,
    namespaces: [namespace],
    wake() {},
  });
  for (const resource of [configMaps, deployments, services, applications])
    stores.watch({ resource, labelSelector: 'ours' });
  await stores.start();
  t.teardown(() => (stores.stop(), client.close()));
  const clock = new VirtualClock();
  const refusals = new StandingRefusals(clock);
  const run = async (writes, options = {}) => {
    sent.length = 0;
    const execution = await execute(writes, { client, stores, refusals, ...options });
    await Promise.all(execution.lags);
    return execution;
  };
  const stored = (resource, name = 'x') => stores.stored(resource, { namespace, name });
  const manifest = ({ apiVersion, kind }, fields = {}, metadata = {}) => {
    return { apiVersion, kind, metadata: { namespace, name: 'x', labels: { ours: '' }, ...metadata }, ...fields };
  };
  const apply = (resource, fields, { id, ...metadata } = {}) => {
    const existing = stored(resource, metadata.name);
    return {
      verb: 'apply',
      id,
      resource,
      object: manifest(resource, fields, metadata),
      over: existing && targetOf(existing),
    };
  };
  const edit = (resource, patch) => {
    const path = `${resource === services ? '/api' : '/apis'}/${resource.apiVersion}/namespaces/${namespace}/${resource.plural}/x`;
    return cluster.api.request('PATCH', `${path}?fieldManager=kubectl-edit`, patch, 'application/json-patch+json');
  };
  return { space, client, sent, clock, refusals, stores, run, stored, manifest, apply, edit };
}

function deployment(container = {}, spec = {}) {
  const labels = { app: 'x' };
  const template = { metadata: { labels }, spec: { containers: [{ name: 'x', image: 'x', ...container }] } };
  return { spec: { selector: { matchLabels: labels }, template, ...spec } };
}

const CONTAINER = '/spec/template/spec/containers/0';

t.test('after a write the key waits until the store has it, and is then decided again', async (t) => {
  const { run, apply, stored } = await given(t);
  t.match(await run([apply(configMaps, { data: { a: '1', b: '2' } })]), { complete: true, again: true });
  t.same(stored(configMaps).data, { a: '1', b: '2' });
  await run([apply(configMaps, { data: { a: '2' } })]);
  t.same(stored(configMaps).data, { a: '2' }, 'a field that is dropped goes, also one of the first apply');
  t.match(
    await run([apply(configMaps, { data: { a: '2' } })]),
    { again: false },
    'a write that changed nothing is no news',
  );
  const unwatched = await run([apply(configMaps, {}, { name: 'y', labels: {} })]);
  t.same([unwatched.again, unwatched.lags], [false, []], 'nobody waits for what no store follows');
});

t.test("a create never touches a stranger's object, and the refusal holds none of its data", async (t) => {
  const { space, run, apply, refusals, clock, sent, manifest } = await given(t);
  const theirs = await space.apply(manifest(secrets, { stringData: { password: 'theirs' } }, { labels: {} }));
  const writes = () => [apply(secrets, { stringData: { password: 'ours' } }, { id: 'secret' }), apply(configMaps)];
  t.match(await run(writes()), { complete: false, again: true, made: { length: 0 } });
  t.match(refusals.all().get('secret'), { kind: 'Exists', object: { metadata: { uid: theirs.metadata.uid } } });
  t.notOk('data' in refusals.all().get('secret').object);
  t.same(await space.get(secrets, 'x'), theirs);

  t.match(await run(writes()), { complete: true, made: { length: 1 } }, 'a standing refusal is stepped over');
  await clock.advance(refusals.retryIn);
  await run(writes().slice(0, 1));
  t.same(sent, [], 'trying again takes no write while the object is there');

  await space.delete(secrets, 'x');
  await clock.advance(refusals.retryIn);
  t.match(await run(writes()), { complete: false, again: true, made: { length: 1 } }, 'success is news too');
  t.ok(refusals.isEmpty);
});

t.test('a create that meets an object is a refusal if the store had it, and else only stale', async (t) => {
  const { space, run, apply, refusals, manifest, stored } = await given(t);
  const create = apply(configMaps, {}, { id: 'map' });
  const [first, second] = await Promise.all([run([create]), run([create])]);
  t.equal(first.made.length + second.made.length, 1);
  t.ok(refusals.isEmpty && first.again && second.again && stored(configMaps));
  await run([{ verb: 'create', id: 'map', resource: configMaps, object: manifest(configMaps) }]);
  t.equal(refusals.all().get('map').kind, 'Exists');
  await run([apply(configMaps, { data: { a: '1' } }, { id: 'map' })]);
  t.same((await space.get(configMaps, 'x')).data, { a: '1' }, 'which does not stop a write over it');
});

t.test("what the server will not take is a refusal in the server's words, tried again with backoff", async (t) => {
  const { run, apply, refusals, clock, sent } = await given(t);
  const cases = [
    [apply(deployments, deployment({}, { replicas: -1 }), { id: 'a' }), /spec.replicas: Invalid value/],
    [apply(deployments, deployment({ env: [{ name: 'A', value: 1 }] }), { id: 'b' }), /expected string/],
    [apply(httpRoutes, {}, { id: 'c' }), /not found|could not find/],
    [apply(deployments, deployment({ args: ['x'.repeat(1_700_000)] }), { id: 'd' }), /too large/],
  ];
  for (const [write, message] of cases) {
    await run([write]);
    t.match([...refusals.all()], [[write.id, { kind: 'Rejected', message }]]);
    t.equal(refusals.all().size, 1, 'a refusal that is no longer asked about is dropped');
  }
  const [write] = cases.at(-1);
  await run([write]);
  t.same(sent, []);
  await clock.advance(1000);
  t.match(await run([write]), { complete: true, again: false });
  t.equal(sent.length, 1);
  t.ok(refusals.retryIn >= 1500);
  const { failure } = await run([{ ...cases[0][0], id: undefined }]);
  t.match(failure.message, /^cannot apply Deployment x: .*spec.replicas/, 'with no id it fails the reconcile');
});

t.test('spec and status share one version: writes hand it on, and a conflict is decided again', async (t) => {
  const { space, run, apply, stored } = await given(t);
  await run([apply(applications, { spec: { image: 'x' } })]);
  const note = (target) => ({
    verb: 'patch',
    resource: applications,
    target,
    patch: { metadata: { annotations: { a: 'b' } } },
  });
  const status = (target, message) => ({ ...note(target), subresource: 'status', patch: { status: { message } } });
  let seen = exactly(stored(applications));
  t.match(await run([note(seen), status(seen, 'one')]), { complete: true });

  seen = exactly(stored(applications));
  await space.patch(applications, 'x', { spec: { image: 'y' } });
  t.match(await run([status(seen, 'two'), apply(configMaps)]), {
    again: true,
    failure: undefined,
    made: { length: 0 },
  });
  t.match(stored(applications), { spec: { image: 'y' }, status: { message: 'one' } });
});

t.test('no write reaches a later object of the same name, and deletes carry a UID precondition', async (t) => {
  const { space, run, apply, stored, manifest } = await given(t);
  const fields = { spec: { image: 'x' } };
  await run([apply(applications, fields)]);
  const [resource, target] = [applications, targetOf(stored(applications))];
  const over = apply(applications, { spec: { image: 'stale' } });
  await run([{ verb: 'delete', resource, target }]);
  t.notOk(stored(applications));
  t.match(await run([{ verb: 'delete', resource, target }]), { complete: true }, 'already gone is no failure');
  t.match(await run([over]), { complete: false });
  t.notOk(await space.get(applications, 'x'), 'an update never creates');

  const later = await space.apply(manifest(applications, fields));
  await eventually('the store', () => stored(applications));
  for (const write of [
    over,
    { verb: 'delete', resource, target },
    { verb: 'patch', resource, target, patch: { spec: { image: 'stale' } } },
    { verb: 'patch', resource, target, subresource: 'status', patch: { status: { message: 'stale' } } },
  ]) {
    t.match(
      await run([{ ...write, id: 'write' }]),
      { complete: false, refused: undefined },
      write.subresource ?? write.verb,
    );
  }
  t.same(await space.get(applications, 'x'), later);
});

t.test('nothing is created for an owner that is being deleted', async (t) => {
  const { space, run, apply, stored, sent } = await given(t);
  await run([apply(applications, { spec: { image: 'x' } }, { finalizers: ['example.com/hold'] })]);
  await run([{ verb: 'delete', resource: applications, target: targetOf(stored(applications)) }]);
  const { apiVersion, kind } = applications;
  await run([
    apply(
      configMaps,
      {},
      { ownerReferences: [{ apiVersion, kind, name: 'x', uid: stored(applications).metadata.uid }] },
    ),
  ]);
  t.same(sent, []);
  t.notOk(await space.get(configMaps, 'x'));
});

t.test('an object is adopted only by an owner that the API server still has', async (t) => {
  const { space, run, apply, stored, sent } = await given(t);
  await run([apply(applications, { spec: { image: 'x' } }), apply(configMaps)]);
  const { apiVersion, kind } = applications;
  const adoptionBy = (uid) => apply(configMaps, {}, { ownerReferences: [{ apiVersion, kind, name: 'x', uid }] });
  t.match(await run([adoptionBy('an-earlier-one')]), { complete: false, failure: undefined });
  t.same(sent, []);
  const { uid } = stored(applications).metadata;
  await run([adoptionBy(uid)]);
  t.match((await space.get(configMaps, 'x')).metadata.ownerReferences, [{ uid }]);
});

t.test('the lease is checked before each write', async (t) => {
  const { run, apply, sent } = await given(t);
  const guard = () => {
    if (sent.length > 0) throw new Error('no longer leads');
  };
  const { made, failure } = await run([apply(configMaps), apply(configMaps, {}, { name: 'y' })], { guard });
  t.same([made.length, sent.length], [1, 1]);
  t.match(failure.message, /no longer leads/);
});

t.test("a Service's edited port is taken over, and a port that was added stays", async (t) => {
  const { run, apply, edit, stored } = await given(t);
  const fields = { spec: { ports: [{ name: 'main', port: 80 }] } };
  await run([apply(services, fields)]);
  await edit(services, [
    { op: 'replace', path: '/spec/ports/0/port', value: 81 },
    { op: 'add', path: '/spec/ports/1', value: { name: 'debug', port: 9229 } },
  ]);
  t.match(await run([apply(services, fields)]), { complete: true });
  t.same(
    stored(services)
      .spec.ports.map(({ port }) => port)
      .sort(),
    [80, 9229],
  );
});

t.test("a probe changed to HTTP and a value changed to valueFrom are repaired, and others' fields stay", async (t) => {
  const { run, apply, edit, stored } = await given(t);
  const fields = deployment({ readinessProbe: { tcpSocket: { port: 80 } }, env: [{ name: 'A', value: 'a' }] });
  await run([apply(deployments, fields)]);
  await edit(deployments, [
    { op: 'replace', path: `${CONTAINER}/readinessProbe`, value: { httpGet: { port: 80 } } },
    {
      op: 'replace',
      path: `${CONTAINER}/env/0`,
      value: { name: 'A', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } },
    },
    { op: 'add', path: `${CONTAINER}/env/1`, value: { name: 'THEIRS', value: 'b' } },
    { op: 'add', path: '/spec/replicas', value: 7 },
  ]);
  t.match(await run([apply(deployments, fields)]), { complete: true });
  const { replicas, template } = stored(deployments).spec;
  const [{ readinessProbe, env }] = template.spec.containers;
  t.same([readinessProbe.tcpSocket, readinessProbe.httpGet, replicas], [{ port: 80 }, undefined, 7]);
  t.same(env, [
    { name: 'A', value: 'a' },
    { name: 'THEIRS', value: 'b' },
  ]);
});

t.test('a takeover that loses a race is retried at once, and waits for no store', async (t) => {
  const { space, client, run, apply, edit, stored } = await given(t);
  const fields = { spec: { ports: [{ name: 'main', port: 80 }] } };
  await run([apply(services, fields)]);
  await edit(services, [{ op: 'replace', path: '/spec/ports/0/port', value: 81 }]);
  client.get = async (...call) => {
    delete client.get;
    return client.get(...call).finally(() => space.patch(services, 'x', { metadata: { annotations: { a: 'b' } } }));
  };
  t.match(await run([apply(services, fields)]), { failure: { message: /has been modified/ }, lags: { length: 0 } });
  await run([apply(services, fields)]);
  t.equal(stored(services).spec.ports[0].port, 80);
});

t.test('an apply that is itself invalid takes nothing from others', async (t) => {
  const { run, apply, edit, stored, refusals } = await given(t);
  await run([apply(deployments, deployment())]);
  await edit(deployments, [{ op: 'add', path: `${CONTAINER}/workingDir`, value: '/theirs' }]);
  await run([apply(deployments, deployment({ imagePullPolicy: 'Sometimes' }), { id: 'bad' })]);
  t.match(refusals.all().get('bad').message, /imagePullPolicy/);
  await run([apply(deployments, deployment({ image: 'y' }))]);
  t.match(stored(deployments).spec.template.spec.containers[0], { image: 'y', workingDir: '/theirs' });
});

t.test('a change to Recreate removes the rollingUpdate that the server filled in', async (t) => {
  const { run, apply, stored } = await given(t);
  await run([apply(deployments, deployment())]);
  for (const type of ['Recreate', 'RollingUpdate', 'Recreate']) {
    const write = apply(deployments, deployment({}, { strategy: { type } }));
    t.match(await run([{ ...write, over: exactly(stored(deployments)) }]), { complete: true });
    t.equal(stored(deployments).spec.strategy.type, type);
  }
});
