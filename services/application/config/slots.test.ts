import t from 'tap';
import { VirtualClock } from '#shared/runtime/virtual-clock.ts';
import { ConfigSlots, LONGEST_EXCLUSION, OFFER_LASTS } from './slots.ts';

function given(limit) {
  const [clock, woken] = [new VirtualClock(), []];
  const slots = new ConfigSlots(limit, (key) => woken.push(key), clock);
  const noteAll = (state, ...keys) => keys.forEach((key) => slots.note(key, state));
  return { slots, clock, woken, noteAll };
}

t.test('a place that comes free wakes the app that has waited longest, and passes on if it declines', async (t) => {
  const { slots, woken } = given(1);
  slots.note('n/a', 'Running');
  for (const key of ['n/b', 'n/c', 'n/b']) slots.note(key, 'Queued');
  slots.note('n/a', 'Running');
  t.same([slots.admits('n/a'), slots.admits('n/b'), slots.counts, woken], [true, false, { running: 1, queued: 2 }, []]);
  slots.note('n/a', undefined);
  t.same(woken, ['n/b']);
  slots.note('n/b', undefined);
  t.same(woken, ['n/b', 'n/c']);
  t.ok(slots.admits('n/c'));
});

t.test('releases that wait for a person hold up their own namespace, and no other', async (t) => {
  const { slots, woken, noteAll } = given(2);
  noteAll('Running', 'a/1', 'a/2');
  noteAll('Queued', 'a/3', 'b/1');
  noteAll('AwaitingPromotion', 'a/1', 'a/2');
  t.same([woken, slots.admits('a/3'), slots.admits('b/1'), slots.admits('c/1')], [['b/1'], false, true, true]);
  slots.note('a/1', undefined);
  t.same(woken, ['b/1', 'a/3']);
});

t.test('a free place is kept for the namespace that has the fewest', async (t) => {
  const { slots, woken, noteAll } = given(2);
  noteAll('Running', 'a/1', 'a/2');
  noteAll('Queued', 'a/3', 'a/4', 'b/1');
  slots.note('a/1', undefined);
  t.same([woken, slots.admits('a/3'), slots.admits('c/1')], [['b/1'], false, false]);
});

t.test('namespaces with equal shares take turns', async (t) => {
  const { slots, woken, noteAll } = given(1);
  slots.note('c/1', 'Running');
  noteAll('Queued', 'a/1', 'a/2', 'a/3', 'b/1', 'b/2');
  slots.note('c/1', undefined);
  for (const key of woken) slots.note(key, undefined);
  t.same(woken, ['a/1', 'b/1', 'a/2', 'b/2', 'a/3']);
});

t.test('long holds keep another namespace out for a minute, and the cap is never doubled', async (t) => {
  const { slots, clock, woken, noteAll } = given(3);
  noteAll('Running', 'a/1', 'a/2', 'a/3');
  noteAll('Queued', 'a/4', 'b/1', 'b/2', 'c/1', 'd/1');
  await clock.advance(LONGEST_EXCLUSION - 1);
  t.same(woken, []);
  await clock.advance(1);
  noteAll('Running', ...woken);
  await clock.advance(10 * LONGEST_EXCLUSION);
  t.same([woken, slots.counts], [['b/1', 'c/1'], { running: 5, queued: 3 }]);
});

t.test('an app that does not take its place loses it, and is asked again', async (t) => {
  const { slots, clock, woken, noteAll } = given(1);
  slots.note('a/1', 'Running');
  noteAll('Queued', 'a/2', 'a/3');
  slots.note('a/1', undefined);
  await clock.advance(OFFER_LASTS);
  t.same([woken, slots.admits('a/2'), slots.admits('a/3')], [['a/2', 'a/3', 'a/2'], false, true]);
});
