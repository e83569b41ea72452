import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { json } from 'node:stream/consumers';
import t from 'tap';
import { isWrite } from '#e2e/faults/api-request.ts';
import { Proxy } from '#e2e/faults/proxy.ts';
import { eventually, freePort, metricValue, ownCluster } from '#e2e/harness/index.ts';
import { configMaps, events, leases } from '#shared/kube/resources.ts';

const cluster = await ownCluster(t, { kind: 'api', crds: false, audit: false });
const TRACE = 'ab'.repeat(16);
const traceparent = `00-${TRACE}-${'cd'.repeat(8)}-01`;
let files = 0;

function spawnMirror(t, settings, { env = {}, args = [] } = {}) {
  const file = join(cluster.plan.dir, `settings-${files++}.yaml`);
  writeFileSync(file, JSON.stringify(settings));
  const flags = ['--host', '127.0.0.1', '--port', '0', '--config', file, ...args];
  const child = spawn(process.execPath, [join(import.meta.dirname, 'mirror.ts'), ...flags], {
    env: { KUBECONFIG: cluster.kubeconfig, NODE_COMPILE_CACHE: join(cluster.plan.dir, 'compile-cache'), ...env },
  });
  t.teardown(() => child.kill('SIGKILL'));
  const mirror = { child, lines: [], stderr: '', exited: once(child, 'close').then(([code]) => code) };
  createInterface({ input: child.stdout }).on('line', (line) => mirror.lines.push(JSON.parse(line)));
  child.stderr.on('data', (chunk) => (mirror.stderr += chunk));
  const logged = (pattern) =>
    eventually(`a line like ${pattern}`, () => mirror.lines.find(({ msg }) => pattern.test(msg)), {
      explain: () => JSON.stringify(mirror.lines) + mirror.stderr,
    });
  const get = async (path) => fetch(`http://127.0.0.1:${(await logged(/^started$/)).port}${path}`);
  return Object.assign(mirror, { logged, get, metrics: async () => (await get('/metrics')).text() });
}

async function given(t) {
  const space = await cluster.space({ name: t.name, teardown: () => {} });
  const set = (name, data, labels = {}) =>
    space.apply({ apiVersion: 'v1', kind: 'ConfigMap', metadata: { name, labels: { mirror: '', ...labels } }, data });
  const mirrored = (name, value) =>
    eventually(
      `${name} to be ${value}`,
      async () => (await space.get(configMaps, `${name}-copy`))?.data.value === value,
    );
  const start = ({ leaderElection, ...settings } = {}, options) =>
    spawnMirror(
      t,
      {
        watchNamespaces: [space.namespace],
        leaderElection: { leaseName: space.namespace, ...leaderElection },
        ...settings,
      },
      options,
    );
  return { space, set, mirrored, start, lease: { namespace: 'default', name: space.namespace } };
}

t.test('a service reconciles, logs JSON with the trace id, and serves its probes and metrics', async (t) => {
  const { space, set, mirrored, start } = await given(t);
  await set('bad', { value: 'throw' });
  await set('other-shard', { value: 'x' }, { shard: 'b' });
  await set('a', { value: '1', traceparent });
  const mirror = start({ shardSelector: 'shard!=b' });
  await mirrored('a', '1');
  t.match(await mirror.logged(/^reconciled$/), { level: 'info', service: 'mirror', trace_id: TRACE });
  t.match(await mirror.logged(/cannot be mirrored/), { level: 'error', key: `${space.namespace}/bad` });
  t.equal((await mirror.get('/healthz')).status, 200);
  t.equal((await mirror.get('/readyz')).status, 200);
  const metrics = await mirror.metrics();
  for (const name of [
    'workqueue_adds_total',
    'workqueue_retries_total',
    'workqueue_queue_duration_seconds_count',
    'controller_runtime_reconcile_total',
    'controller_runtime_reconcile_errors_total',
    'controller_runtime_max_concurrent_reconciles',
    'leader_election_master_status',
    'rest_client_requests_total',
    'watch_events_total',
    'process_resident_memory_bytes',
  ]) {
    t.ok(metricValue(metrics, name) > 0, name);
  }
  t.notOk(await space.get(configMaps, 'other-shard-copy'));

  for (const value of ['2', '3']) await set('a', { value }).then(() => mirrored('a', value));
  await eventually('a count of 3', async () => (await space.list(events))[0]?.count === 3);
  t.equal((await space.list(events)).length, 1, 'Events are aggregated, not repeated');
});

t.test('a standby keeps warm stores and watches the Lease; on SIGTERM the leader releases it', async (t) => {
  const { set, mirrored, start, lease } = await given(t);
  // Neither a retry nor the end of the lease comes within this test, so only the watch can tell the standby.
  const leaderElection = { leaseDurationSeconds: 3600, renewDeadlineSeconds: 3000, retryPeriodSeconds: 1000 };
  const leader = start({ leaderElection });
  await leader.logged(/^leading$/);
  const standby = start({ leaderElection });
  await standby.logged(/synced/);
  await set('a', { value: '1' }).then(() => mirrored('a', '1'));
  t.equal((await standby.get('/readyz')).status, 200);
  t.equal(metricValue(await standby.metrics(), 'controller_runtime_reconcile_total'), 0);
  t.match((await cluster.api.get(leases, lease)).spec.renewTime, /\.\d{6}Z$/);

  leader.child.kill('SIGTERM');
  t.equal(await leader.exited, 0);
  await set('a', { value: '2' }).then(() => mirrored('a', '2'));
  t.equal((await cluster.api.get(leases, lease)).spec.leaseTransitions, 1);
});

t.test('Lease calls never wait behind other calls, and on SIGTERM the workers stop before the release', async (t) => {
  const { set, start } = await given(t);
  const proxy = await Proxy.start(t, cluster.plan);
  const held = () => proxy.requests.filter(({ resource, verb }) => resource !== 'leases' && verb === 'patch');
  const renewals = () => proxy.requests.filter(({ verb }) => verb === 'update');
  proxy.faultFor = (request) => isWrite(request) && { kind: 'hold', until: new Promise(() => {}) };
  for (const name of ['a', 'b', 'c']) await set(name, { value: '1' });
  const settings = { workers: 2, leaderElection: { retryPeriodSeconds: 1 } };
  const leader = start(settings, { args: ['--kubeconfig', proxy.kubeconfig('admin')] });
  await eventually(
    'renewals',
    () => held().length === 2 && renewals().filter(({ at }) => at > held()[1].at).length > 1,
  );
  leader.child.kill('SIGTERM');
  t.equal(await leader.exited, 0);
  t.equal(held().length, 2);
  t.match(proxy.requests.at(-1), { resource: 'leases', verb: 'update', code: 200 });
});

t.test('a leader exits when the lease is lost', async (t) => {
  const { start, lease } = await given(t);
  const leader = start({ leaderElection: { retryPeriodSeconds: 1 } });
  await leader.logged(/^leading$/);
  await cluster.api.patch(leases, lease, { spec: { holderIdentity: 'another' } });
  t.equal(await leader.exited, 1);
  t.ok(await leader.logged(/lost the lease: another holds it/));
  t.equal((await cluster.api.get(leases, lease)).spec.holderIdentity, 'another');
});

t.test('workers start once every store has synced, and until then the service is not ready', async (t) => {
  const kubeconfig = join(cluster.plan.dir, 'nowhere.kubeconfig');
  const clusters = [{ name: 'c', cluster: { server: `https://127.0.0.1:${await freePort()}` } }];
  const contexts = [{ name: 'c', context: { cluster: 'c' } }];
  writeFileSync(kubeconfig, JSON.stringify({ clusters, contexts, 'current-context': 'c' }));
  const mirror = spawnMirror(t, { leaderElection: { enabled: false } }, { args: ['--kubeconfig', kubeconfig] });
  await mirror.logged(/cannot watch configmaps.*ECONNREFUSED/);
  const answer = await mirror.get('/readyz');
  t.equal(answer.status, 503);
  t.match(await answer.text(), /ConfigMap/);
  t.equal(metricValue(await mirror.metrics(), 'leader_election_master_status'), 0);
  mirror.child.kill('SIGINT');
  t.equal(await mirror.exited, 0);
});

t.test('each pass is a span below the one that the decision reports, by OTLP', async (t) => {
  const batches = [];
  const collector = createServer(async (request, response) => {
    batches.push(...(await json(request)).resourceSpans);
    response.end('{}');
  }).listen(0, '127.0.0.1');
  await once(collector, 'listening');
  t.teardown(() => collector.close());
  const { set, start } = await given(t);
  await set('a', { value: '1', traceparent });
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_EXPORTER_OTLP_PROTOCOL: 'http/json',
    OTEL_BSP_SCHEDULE_DELAY: '50',
  };
  const line = await start({}, { env }).logged(/^reconciled$/);
  const spans = () => batches.flatMap(({ scopeSpans }) => scopeSpans.flatMap((scope) => scope.spans));
  const pass = await eventually('the span', () => spans().find(({ spanId }) => spanId === line.span_id));
  t.match(pass, { name: 'reconcile', traceId: TRACE, parentSpanId: 'cd'.repeat(8) });
  t.ok(pass.attributes.some(({ key }) => key === 'mirror.value'));
  const root = spans().find(({ name }) => name === 'mirror');
  t.match(root, { traceId: TRACE, spanId: 'cd'.repeat(8), endTimeUnixNano: '1000000005000000000' });
  t.notOk(root.parentSpanId);
  t.equal(batches[0].resource.attributes.find(({ key }) => key === 'service.name').value.stringValue, 'mirror');
});

t.test('a collector that never answers holds up neither a pass nor the shutdown', async (t) => {
  const collector = createServer(() => {}).listen(0, '127.0.0.1');
  await once(collector, 'listening');
  t.teardown(() => collector.close().closeAllConnections());
  const asked = once(collector, 'request');
  const { set, mirrored, start } = await given(t);
  const env = {
    OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}`,
    OTEL_BSP_SCHEDULE_DELAY: '50',
    OTEL_EXPORTER_OTLP_TIMEOUT: '3600000',
    OTEL_BSP_EXPORT_TIMEOUT: '3600000',
  };
  const mirror = start({}, { env });
  await set('a', { value: '1' });
  await asked;
  await set('a', { value: '2' }).then(() => mirrored('a', '2'));
  mirror.child.kill('SIGTERM');
  t.equal(await mirror.exited, 0);
});

t.test('a bad start is one line that names the cause', async (t) => {
  const cases = [
    [{ workers: 0 }, {}, /^mirror-controller: .*yaml: workers must be >= 1\n$/],
    [
      {},
      { env: { KUBECONFIG: '/no/such/file' } },
      /^mirror-controller: the kubeconfig \/no\/such\/file does not exist\n$/,
    ],
    [{}, { args: ['--port', String(cluster.plan.ports.api)] }, /^mirror-controller: port \d+ is in use: .*\n$/],
    [{}, { args: ['--port', 'http'] }, /^error: .*A port is from 0 to 65535\.\n$/],
  ];
  for (const [settings, options, line] of cases) {
    const mirror = spawnMirror(t, settings, options);
    t.equal(await mirror.exited, 1);
    t.match(mirror.stderr, line);
  }
});
