import { mock } from 'node:test';
import t from 'tap';
import { Metrics } from '#shared/telemetry/metrics.ts';
import { startConfigResolver } from './resolver.ts';

t.test('entries that are slow to parse are spread over reconciles, and the app is woken for each', async (t) => {
  const woken = [];
  const resolver = startConfigResolver({ metrics: new Metrics(), watch() {}, wake: (key) => woken.push(key) });
  const entries = ['a', 'b', 'c'].map((name) => ({ name, data: { A: name } }));
  let now = 0;
  const slowClock = mock.method(performance, 'now', () => (now += 60));
  const states = Array.from({ length: 4 }, () =>
    Array.from(resolver.resolve({ namespace: 'n', name: 'shop' }, entries).values(), ({ state }) => state).join(),
  );
  slowClock.mock.restore();
  const done = 'Resolved,Resolved,Resolved';
  t.same(states, ['Resolved,Pending,Pending', 'Resolved,Resolved,Pending', done, done]);
  t.same(woken, ['n/shop', 'n/shop']);
});
