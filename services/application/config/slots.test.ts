import t from 'tap';
import { ConfigSlots } from './slots.ts';

t.test('a place that comes free wakes the app that has waited longest, and passes on if it declines', async (t) => {
  const woken = [];
  const slots = new ConfigSlots(1, (key) => woken.push(key));
  slots.note('a', 'Running');
  for (const key of ['b', 'c', 'b']) slots.note(key, 'Queued');
  slots.note('a', 'Running');
  t.same([slots.admits('a'), slots.admits('b'), slots.counts, woken], [true, false, { running: 1, queued: 2 }, []]);
  slots.note('a', undefined);
  t.same(woken, ['b']);
  slots.note('b', undefined);
  t.same(woken, ['b', 'c']);
  t.ok(slots.admits('c'));
});
