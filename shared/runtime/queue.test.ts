import t from 'tap';
import { LONGEST_DELAY } from './clock.ts';
import { BACKLOG_PAUSE, RECONCILE_LIMIT, Queue, URGENT_FOR } from './queue.ts';
import { VirtualClock } from './virtual-clock.ts';

function given(reconcile = () => ({}), { workers = 4, start = true } = {}) {
  const clock = new VirtualClock();
  const runs = [];
  const run = async (key, signal) => {
    runs.push({ key, at: clock.now() });
    return reconcile(key, signal, runs.length);
  };
  const queue = new Queue({ clock, workers, run });
  if (start) queue.start();
  return { clock, queue, keys: () => runs.map(({ key }) => key), times: () => runs.map(({ at }) => at) };
}

t.test('a key never runs twice at once, and any number of adds during a run give one more run', async (t) => {
  const first = Promise.withResolvers();
  const { clock, queue, keys } = given(() => first.promise);
  queue.add('a');
  await clock.advance();
  for (let i = 0; i < 5; i++) queue.add('a');
  await clock.advance(1000);
  t.same(keys(), ['a']);
  first.resolve({});
  await clock.advance(1000);
  t.same(keys(), ['a', 'a']);
});

t.test('a key has one entry, with the earliest deadline', async (t) => {
  const { clock, queue, times } = given();
  for (const delay of [500, 200, 900]) queue.addAfter('a', delay);
  await clock.advance(5000);
  t.same(times(), [200]);
});

t.test('an event uses the entry up, so every reconcile returns its next deadline', async (t) => {
  const { clock, queue, times } = given((key, signal, run) => (run === 1 ? { againIn: 300 } : {}));
  queue.addAfter('a', 100);
  queue.add('a');
  await clock.advance(5000);
  t.same(times(), [0, 300]);
});

t.test('failures back off per key from 5 ms to 60 s, with jitter, and a throw is an ordinary failure', async (t) => {
  let healthy = false;
  const { clock, queue, times } = given(() => {
    if (healthy) return {};
    throw new Error('no');
  });
  queue.add('a');
  await clock.advance(1_000_000);
  const gaps = times()
    .slice(1)
    .map((at, i) => at - times()[i]);
  t.equal(gaps[0], 5);
  const limit = (i) => Math.min(5 * 2 ** i, 60_000);
  t.same(
    gaps.filter((gap, i) => gap > limit(i) + 0.001 || gap < limit(i) * 0.74),
    [],
  );
  t.ok(new Set(gaps.slice(-5)).size > 1, 'jitter');

  healthy = true;
  await clock.advance(60_000);
  healthy = false;
  const before = times().length;
  queue.add('a');
  queue.add('b');
  await clock.advance(6);
  t.equal(times().length - before, 4, 'a success starts the count afresh, and each key has its own');
});

t.test('waiting is not a failure', async (t) => {
  const { clock, queue, times } = given((key, signal, run) => (run <= 20 ? { againIn: 1 } : { failed: run === 21 }));
  queue.add('a');
  await clock.advance(1000);
  t.same(times().slice(-2), [20, 25]);
});

t.test('keys from the first list rank below keys from events', async (t) => {
  const { clock, queue, keys } = given(undefined, { workers: 1, start: false });
  for (const key of ['a', 'b', 'c']) queue.add(key, 'backlog');
  queue.add('new');
  queue.add('c');
  queue.add('new', 'backlog');
  await clock.advance(1000);
  t.same([keys(), queue.depth], [[], 4], 'no worker runs before the start');
  queue.start();
  await clock.advance();
  t.same(keys(), ['new', 'c', 'a', 'b']);
});

t.test("a standby's queue does not grow with the objects that come and go", async (t) => {
  const { clock, queue, keys } = given(undefined, { start: false });
  queue.add('kept', 'backlog');
  for (let i = 0; i < 50_000; i++) {
    queue.prune((key) => key === 'kept');
    queue.add(`gone-${i}`, 'backlog');
  }
  t.ok(queue.depth <= 1002);
  queue.start();
  await clock.advance();
  t.equal(keys()[0], 'kept');
  void queue.stop(0);
});

t.test("the backlog slows down for an event's reconcile, and never stops for it", async (t) => {
  const urgent = Promise.withResolvers();
  const { clock, queue, keys, times } = given((key) => (key === 'urgent' ? urgent.promise : {}));
  for (const key of ['a', 'b', 'c', 'd']) queue.add(key, 'backlog');
  queue.add('urgent');
  await clock.advance(2 * BACKLOG_PAUSE + 1);
  queue.add('next');
  await clock.advance();
  urgent.resolve({});
  await clock.advance();
  t.same(keys(), ['urgent', 'a', 'b', 'next', 'c', 'd']);
  t.same(times(), [0, BACKLOG_PAUSE, 2 * BACKLOG_PAUSE, ...Array(3).fill(2 * BACKLOG_PAUSE + 1)]);
});

t.test("an event's reconcile that hangs slows the backlog only at first", async (t) => {
  const { clock, queue, keys } = given((key) => (key === 'hung' ? new Promise(() => {}) : {}));
  for (let i = 0; i < 20; i++) queue.add(`listed-${i}`, 'backlog');
  queue.add('hung');
  await clock.advance(URGENT_FOR + BACKLOG_PAUSE);
  t.equal(keys().length, 21, 'with pauses throughout, 12 would have run');
});

t.test('at a takeover, what changed while nobody led goes before what the last leader saw', async (t) => {
  const { clock, queue, keys } = given(undefined, { workers: 1, start: false });
  queue.add('listed', 'backlog');
  for (const key of ['old', 'again']) queue.add(key);
  await clock.advance(60_000);
  for (const key of ['again', 'new']) queue.add(key);
  queue.start(30_000);
  await clock.advance();
  t.same(keys(), ['again', 'new', 'listed', 'old']);
});

t.test('a reconcile has a time limit and an abort signal, and one that hangs delays no other key', async (t) => {
  const hang = (signal) => new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
  const { clock, queue, keys, times } = given((key, signal, run) => (run === 1 ? hang(signal) : {}));
  queue.add('slow');
  queue.add('other');
  await clock.advance(RECONCILE_LIMIT * 2);
  t.same(
    [keys(), times()],
    [
      ['slow', 'other', 'slow'],
      [0, 0, RECONCILE_LIMIT + 5],
    ],
  );
});

t.test('delays are clamped below 2^31 ms', async (t) => {
  const { clock, queue, times } = given();
  queue.addAfter('a', Infinity);
  await clock.advance(2 ** 32);
  t.same(times(), [LONGEST_DELAY]);
  t.ok(LONGEST_DELAY < 2 ** 31);
});

t.test('a key that waits for the stores is skipped, and holds no worker', async (t) => {
  const caughtUp = Promise.withResolvers();
  const { clock, queue, keys } = given((key, signal, run) => (run === 1 ? { heldUntil: caughtUp.promise } : {}), {
    workers: 1,
  });
  queue.add('a');
  await clock.advance();
  queue.add('a');
  queue.add('b');
  await clock.advance(1000);
  t.same(keys(), ['a', 'b']);
  caughtUp.resolve();
  await clock.advance();
  t.same(keys(), ['a', 'b', 'a']);
});

t.test('long synchronous work yields, so it cannot starve the renewal of the lease', async (t) => {
  const { queue, keys } = given();
  for (let i = 0; i < 1000; i++) queue.add(String(i));
  await new Promise(setImmediate);
  t.equal(keys().length, 1);
  void queue.stop(0);
});

t.test('stopping starts no reconcile, and aborts those that outlast the grace', async (t) => {
  let signal;
  const { clock, queue, keys } = given((key, given) => new Promise(() => (signal = given)), { workers: 1 });
  queue.add('a');
  queue.add('b');
  await clock.advance();
  const stopped = queue.stop(800);
  await clock.advance(799);
  t.notOk(signal.aborted);
  await clock.advance(1);
  await stopped;
  t.same([signal.aborted, keys()], [true, ['a']]);
});
