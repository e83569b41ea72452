import { setImmediate as settle } from 'node:timers/promises';
import t from 'tap';
import { Metrics } from '#shared/telemetry/metrics.ts';
import { Gate } from './gate.ts';

const allowance = { turnToRead: async () => undefined, now: () => 0, blameForTimeout: () => undefined };

function hang(t, gate, namespace, requests, started = []) {
  const end = new AbortController();
  t.teardown(() => end.abort());
  const request = gate.open(namespace, allowance, end.signal);
  const never = () => new Promise(() => started.push(namespace));
  for (let i = 0; i < requests; i++) request('scrape', never).catch(() => undefined);
}

const ask = (gate, namespace, send) => gate.open(namespace, allowance, new AbortController().signal)('scrape', send);

t.test('an object with hanging pods leaves room in its namespace, and a namespace in the process', async (t) => {
  const gate = new Gate({ requestsInFlight: 32, timeoutSeconds: 600 }, new Metrics());
  const started = [];
  hang(t, gate, 'one', 100, started);
  t.equal(await ask(gate, 'one', async () => 'answered'), 'answered');
  for (let object = 0; object < 20; object++) hang(t, gate, 'one', 100, started);
  t.equal(await ask(gate, 'two', async () => 'answered'), 'answered');
  await settle();
  t.equal(started.length, 8);
});

t.test('no more requests are in flight than the limit', async (t) => {
  const metrics = new Metrics();
  const gate = new Gate({ requestsInFlight: 4, timeoutSeconds: 600 }, metrics);
  for (let namespace = 0; namespace < 9; namespace++) hang(t, gate, `n${namespace}`, 5);
  await settle();
  t.match(await metrics.render(), /^cache_metrics_reads_in_flight 4$/m);
});

t.test('a request that ignores its signal still ends at the time limit, and counts as an error', async (t) => {
  const metrics = new Metrics();
  const gate = new Gate({ requestsInFlight: 4, timeoutSeconds: 0.01 }, metrics);
  await t.rejects(
    ask(gate, 'one', () => new Promise(() => undefined)),
    { name: 'TimeoutError' },
  );
  t.match(await metrics.render(), 'cache_metrics_reads_total{source="scrape",result="error"} 1');
});
