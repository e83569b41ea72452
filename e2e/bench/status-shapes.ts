/**
 * Where should a figure that changes every second live? The same updates go to a flat status, a nested one and a Kind
 * of its own, while a watch on the main Kind feeds a work queue, as a controller's would.
 */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { eventually, metricValue, ownCluster, ROOT, type TestCluster } from '#e2e/harness/index.ts';
import { crdOf } from '#shared/api/crd.ts';
import { API_VERSION } from '#shared/api/names.ts';
import { untyped } from '#shared/api/schema.ts';
import { KubeClient } from '#shared/kube/client.ts';
import { type Resource, resource } from '#shared/kube/resources.ts';
import { systemClock } from '#shared/runtime/clock.ts';
import { Queue } from '#shared/runtime/queue.ts';

const APPS = 20;
const UPDATES_EACH = 50;
const namespace = 'default';

interface Shape {
  name: string;
  main: Resource;
  /** The Kind that takes the updates. */
  fast: Resource;
  status: (figures: object) => object;
}

const kind = (name: string): Resource => resource(API_VERSION, name, `${name.toLowerCase()}s`);
const [flat, nested] = [kind('FlatApp'), kind('NestedApp')];
const shapes: Shape[] = [
  { name: 'Flat status', main: flat, fast: flat, status: (figures) => figures },
  { name: 'Nested status', main: nested, fast: nested, status: (detail) => ({ detail }) },
  { name: 'Separate Kind', main: kind('SplitApp'), fast: kind('Figure'), status: (figures) => figures },
];

const names = Array.from({ length: APPS }, (_, i) => `app-${i}`);
const { spec } = parse(readFileSync(join(ROOT, 'e2e/tests/apps/ecommerce.yaml'), 'utf8')) as { spec: object };

async function install(cluster: TestCluster, { main, fast }: Shape): Promise<void> {
  const schema = { type: 'object', properties: { spec: untyped(), status: untyped({ type: 'object' }) } };
  for (const each of new Set([main, fast])) {
    await cluster.installCrds([crdOf({ resource: each, schema, columns: [] })]);
    const { apiVersion, kind } = each;
    const content = each === main ? spec : { selector: { matchLabels: { app: 'shop' } } };
    for (const name of names)
      await cluster.api.apply({ apiVersion, kind, metadata: { name, namespace }, spec: content });
  }
}

/** Counts what a watch on a Kind receives from now until a delete, and what it adds to a queue. */
async function follow(cluster: TestCluster, watched: Resource): Promise<Seen> {
  const seen = { events: 0, bytes: 0, adds: 0, ended: false };
  const ignore = (): void => undefined;
  const observer = { added: () => seen.adds++, started: ignore, finished: ignore, retried: ignore };
  const queue = new Queue({ clock: systemClock, workers: 4, run: () => Promise.resolve({}), observer });
  queue.start();
  const client = KubeClient.connect({ kubeconfig: cluster.kubeconfig });
  const { resourceVersion } = await client.list(watched, { namespace });
  void (async () => {
    for await (const event of client.watch(watched, { namespace }, { resourceVersion })) {
      if (event.type === 'DELETED') break;
      if (event.type !== 'MODIFIED') continue;
      seen.events++;
      seen.bytes += Buffer.byteLength(JSON.stringify(event));
      queue.add(event.object.metadata.name);
    }
    seen.ended = true;
  })();
  return seen;
}

interface Seen {
  events: number;
  bytes: number;
  adds: number;
  ended: boolean;
}

/** The API server's own account of its updates to etcd for one Kind. */
async function etcdUpdates(cluster: TestCluster, { plural }: Resource): Promise<{ count: number; seconds: number }> {
  const all = await cluster.api.request<string>('GET', '/metrics');
  const text = all.split('\n').filter((line) => line.includes('operation="update"'));
  const of = (suffix: string): number =>
    metricValue(text.join('\n'), `etcd_request_duration_seconds_${suffix}`, `resource="${plural}"`);
  return { count: of('count'), seconds: of('sum') };
}

async function measure(cluster: TestCluster): Promise<object> {
  const runs = [];
  for (const shape of shapes) {
    await install(cluster, shape);
    const [main, fast] = [await follow(cluster, shape.main), await follow(cluster, shape.fast)];
    runs.push({ shape, main, fast, before: await etcdUpdates(cluster, shape.fast) });
  }
  // The shapes take turns, so that a busy moment of the machine falls on all alike.
  for (let update = 0; update < UPDATES_EACH; update++) {
    const figures = { readyReplicas: 5, metrics: { qps: 100 + update, errorRate: update / 10_000 } };
    for (const name of names) {
      for (const { fast, status } of shapes) {
        await cluster.api.patch(fast, { namespace, name }, { status: status(figures) }, 'status');
      }
    }
  }
  const rows: Record<string, object> = {};
  for (const { shape, main, fast, before } of runs) {
    const after = await etcdUpdates(cluster, shape.fast);
    const etcd = { count: after.count - before.count, seconds: after.seconds - before.seconds };
    // Events come in order, so after this one none is still on its way.
    for (const each of new Set([shape.main, shape.fast])) await cluster.api.delete(each, { namespace, name: names[0] });
    await eventually('the last event', () => main.ended && fast.ended);
    rows[shape.name] = {
      'events on the main Kind': main.events,
      'their bytes': main.bytes,
      'queue adds': main.adds,
      'bytes an update': Math.round(fast.bytes / fast.events),
      'etcd updates': etcd.count,
      'etcd mean, ms': Number(((1000 * etcd.seconds) / etcd.count).toFixed(2)),
    };
  }
  return rows;
}

const cleanUps: (() => unknown)[] = [];
try {
  const scope = { teardown: (action: () => unknown) => cleanUps.unshift(action) };
  const cluster = await ownCluster(scope, { kind: 'api', crds: false, audit: false });
  console.log(`${UPDATES_EACH} status updates to each of ${APPS} apps`);
  console.table(await measure(cluster));
} finally {
  for (const cleanUp of cleanUps) await cleanUp();
}
