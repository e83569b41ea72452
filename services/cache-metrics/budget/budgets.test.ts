import t from 'tap';
import { VirtualClock } from '#shared/runtime/virtual-clock.ts';
import { Budgets } from './budgets.ts';
import { EventLoopTurns } from './turns.ts';

const limits = { namespaceMillicores: 250, namespaceMemoryBytes: 1000, timeoutSeconds: 5 };

/** Each turn costs 100 ms with its overhead. So a namespace can save up 25, and earns one more each 400 ms. */
function world() {
  const clock = new VirtualClock();
  const take = async (begin) => {
    begin();
    return 99.95;
  };
  const budgets = new Budgets(limits, { isOver: true, take }, clock);
  const open = (namespace, end = new AbortController()) => budgets.open(namespace, 1000, end.signal);
  return { clock, open };
}

function askForTurns(allowance, count) {
  const got = { turns: 0 };
  for (let i = 0; i < count; i++) allowance.turn().then(() => got.turns++);
  return got;
}

t.test("a namespace's objects together get its share of the CPU, and another namespace does not wait", async (t) => {
  const { clock, open } = world();
  const greedy = [askForTurns(open('greedy'), 100), askForTurns(open('greedy'), 100)];
  await clock.advance(40_100);
  t.equal(greedy[0].turns + greedy[1].turns, 1 + 25 + 100);
  const neighbour = askForTurns(open('neighbour'), 10);
  await clock.advance();
  t.equal(neighbour.turns, 10);
});

t.test('deleting its last object does not fill a budget again', async (t) => {
  const { clock, open } = world();
  const end = new AbortController();
  askForTurns(open('greedy', end), 26);
  await clock.advance();
  end.abort();
  open('another');
  const again = askForTurns(open('greedy'), 26);
  await clock.advance();
  t.equal(again.turns, 0);
});

t.test('a sample that the budget holds up is first late, then given up, and the next one starts afresh', async (t) => {
  const { clock, open } = world();
  const allowance = open('greedy');
  askForTurns(allowance, 30);
  await clock.advance(2000);
  t.match([allowance.throttled, allowance.refusal], [/namespace greedy needs more than its 250 millicores/, undefined]);
  t.match(allowance.blameForTimeout(0), { message: /millicores/ });
  allowance.beginSample();
  askForTurns(allowance, 20);
  const read = t.rejects(allowance.turnToRead(), /limits.namespaceMillicores/);
  await clock.advance(60_000);
  await read;
  allowance.beginSample();
  await allowance.turnToRead();
  t.equal(allowance.throttled, undefined);
});

t.test('a sample that is slow for its own reasons is not blamed on the budget', async (t) => {
  const { clock, open } = world();
  const allowance = open('shop');
  await clock.advance(60_000);
  await allowance.turnToRead();
  t.same([allowance.throttled, allowance.blameForTimeout(0)], [undefined, undefined]);
});

t.test('memory is shared within a namespace, and comes back after a sample and at the end', async (t) => {
  const { open } = world();
  const [first, second] = [open('greedy'), open('greedy')];
  first.reserve(900);
  t.throws(() => second.reserve(200), /namespace greedy needs more than its 1000 bytes/);
  t.doesNotThrow(() => open('neighbour').reserve(1000));
  first.endSample(500);
  t.doesNotThrow(() => second.reserve(500));
  t.throws(() => second.reserve(1));
  first.release();
  t.doesNotThrow(() => second.reserve(500));
});

t.test('namespaces take turns in rotation, and the event loop goes round between any two', async (t) => {
  const budgets = new Budgets(limits, new EventLoopTurns());
  let rounds = 0;
  let next = setImmediate(function count() {
    rounds += 1;
    next = setImmediate(count);
  });
  const turns = [];
  const ask = (namespace, count) => {
    const allowance = budgets.open(namespace, 1000, new AbortController().signal);
    return Array.from({ length: count }, () => allowance.turn().then(() => turns.push({ namespace, rounds })));
  };
  await Promise.all([...ask('a', 4), ...ask('b', 2)]);
  clearImmediate(next);
  t.equal(turns.map(({ namespace }) => namespace).join(''), 'ababaa');
  t.equal(new Set(turns.map(({ rounds }) => rounds)).size, 6);
});
