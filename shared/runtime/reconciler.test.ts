import t from 'tap';
import { configMaps } from '#shared/kube/resources.ts';
import { createLog } from '#shared/telemetry/log.ts';
import { Reconciler } from './reconciler.ts';
import { Stores } from './watching/stores.ts';
import { VirtualClock } from './virtual-clock.ts';

const create = (name) => ({ verb: 'create', resource: configMaps, object: { metadata: { namespace: 'n', name } } });
const told = { events: ['event'], spans: [{ name: 'release' }] };

/** A write fails if its object is named "fails". */
async function reconcile(decide) {
  const [events, spans, outcomes, lines] = [[], [], [], []];
  const client = {
    create: async (_, object) => (object.metadata.name === 'fails' ? Promise.reject(new Error('down')) : object),
  };
  const reconciler = new Reconciler(
    { observe: (key, now) => ({ now }), decide },
    {
      ...{ name: 'test', client, clock: new VirtualClock(), stores: new Stores({}) },
      log: createLog('test', 'info', { write: (line) => lines.push(JSON.parse(line)) }),
      events: { record: (event) => events.push(event) },
      tracer: { report: (span) => void spans.push(span) },
      onReconcile: (outcome) => outcomes.push(outcome),
    },
  );
  const result = await reconciler.run('n/a');
  return { ...result, events, spans, names: spans.map(({ name }) => name), outcomes, lines };
}

t.test('a reconcile that finds nothing changed writes nothing, logs nothing and returns its deadline', async (t) => {
  const { againIn, outcomes, lines } = await reconcile(({ now }) => ({ writes: [], wakeAt: now + 3_600_000 }));
  t.ok(againIn > 3_000_000 && againIn <= 3_600_000);
  t.same([outcomes, lines], [['requeue_after'], []]);
});

t.test('events follow the first write, and long spans the last', async (t) => {
  const after = async (...names) => {
    const done = await reconcile(() => ({ writes: names.map(create), ...told }));
    return [done.events.length, done.names];
  };
  t.same(await after(), [1, ['release', 'reconcile']]);
  t.same(await after('a', 'b'), [1, ['release', 'reconcile']]);
  t.same(await after('a', 'fails'), [1, ['reconcile']]);
  t.same(await after('fails', 'a'), [0, ['reconcile']]);
});

t.test('a failed reconcile backs off even if its deadline has passed, and says what failed', async (t) => {
  const failed = await reconcile(({ now }) => ({ writes: [create('fails')], wakeAt: now }));
  t.same([failed.failed, failed.againIn, failed.outcomes], [true, undefined, ['error']]);
  t.equal(failed.spans[0].error, 'cannot create ConfigMap fails: down');
  t.match(failed.lines, [{ level: 'error', key: 'n/a', msg: failed.spans[0].error }]);
});

t.test('a throw in decide is an ordinary failure, logged with its stack', async (t) => {
  const failed = await reconcile((observed) => observed.no.such);
  t.match(failed, { failed: true, lines: [{ err: { stack: /reconciler.test.ts/ } }] });
});
