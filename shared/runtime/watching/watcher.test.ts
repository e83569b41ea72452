import { pino } from 'pino';
import t from 'tap';
import { ApiError } from '#shared/kube/errors.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { PATIENCE } from './catch-up.ts';
import { WatchedStore } from './store.ts';
import { VirtualClock } from '../virtual-clock.ts';

const forever = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
const written = { metadata: { namespace: 'n', name: 'a', uid: 'u', resourceVersion: '10' } };

/** Only the timing is tested here. store.full.test.ts runs against the real API server. */
function given({ list = () => '9', watch = forever } = {}) {
  const clock = new VirtualClock();
  const calls = [];
  const client = {
    async *pages() {
      calls.push({ verb: 'list', at: clock.now() });
      yield { items: [], resourceVersion: list() };
    },
    async *watch(resource, selection, options) {
      calls.push({ verb: 'watch', at: clock.now(), ...options });
      yield* await watch(options);
    },
  };
  const context = { client, clock, log: pino({ enabled: false }), timeoutSeconds: 60, namespaces: [], wake() {} };
  const store = new WatchedStore(context, { resource: configMaps });
  void store.start();
  return { clock, store, calls, verbs: () => calls.map(({ verb }) => verb) };
}

t.test('a watch sends timeoutSeconds and keeps a deadline just past it: bookmarks are no heartbeat', async (t) => {
  const { clock, calls } = given({
    watch: async function* (options) {
      yield { type: 'BOOKMARK', object: { metadata: { resourceVersion: '12' } } };
      await forever(options);
    },
  });
  await clock.advance(100_000);
  const [, first, second] = calls;
  t.ok(first.timeoutSeconds >= 60 && first.timeoutSeconds <= 90);
  t.equal(second.at, (first.timeoutSeconds + 5) * 1000 + 100);
  t.same([first.resourceVersion, second.verb, second.resourceVersion], ['9', 'watch', '12']);
});

t.test('every other failure is retried for ever, with backoff', async (t) => {
  const fail = (error) => () => {
    throw error;
  };
  const cases = {
    'a list that is forbidden': { list: fail(new ApiError(403, {})) },
    'a required Kind that is missing': { list: fail(new ApiError(404, {})) },
    'a watch with no connection': { watch: fail(new Error('refused')) },
    'a watch that is always too old': { watch: fail(new ApiError(410, {})) },
    'a watch that ends at once': { watch: () => [] },
  };
  for (const [name, script] of Object.entries(cases)) {
    const { clock, calls } = given(script);
    await clock.advance(600_000);
    const attempts = new Set(calls.map(({ at }) => at)).size;
    t.ok(attempts >= 120 && attempts <= 170 && calls.at(-1).at >= 595_000, name);
  }
});

t.test('a watch that owes a write and stays silent gets a new connection, and then a new list', async (t) => {
  const { clock, store, verbs } = given();
  await clock.advance();
  let shown = false;
  void store.untilShown(written).then(() => (shown = true));
  await clock.advance(PATIENCE - 1);
  t.same(verbs(), ['list', 'watch']);
  await clock.advance(1);
  t.same([verbs(), shown], [['list', 'watch', 'watch'], false]);
  await clock.advance(PATIENCE);
  t.same([verbs().slice(3), shown], [['list', 'watch'], true], 'a later list will do, even with a lower version');
});

t.test('a watch that is only behind is left to catch up', async (t) => {
  const { clock, store, verbs } = given({
    list: () => '1',
    watch: async function* (options) {
      for (let version = 2; version <= 10; version++) {
        await new Promise((resolve) => clock.after(PATIENCE / 2, resolve));
        yield { type: 'MODIFIED', object: { metadata: { ...written.metadata, resourceVersion: String(version) } } };
      }
      await forever(options);
    },
  });
  await clock.advance();
  const shownAt = store.untilShown(written).then(() => clock.now());
  await clock.advance(PATIENCE * 6);
  t.same([await shownAt, verbs()], [PATIENCE * 4.5, ['list', 'watch']]);
});

t.test('a version that the server has never reached, as after a restore, leads to a new list', async (t) => {
  const { clock, verbs } = given({
    watch: () => Promise.reject(new ApiError(504, { message: 'Too large resource version' })),
  });
  await clock.advance(100);
  t.same(verbs().slice(0, 3), ['list', 'watch', 'list']);
});
