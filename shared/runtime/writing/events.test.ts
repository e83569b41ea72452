import { pino } from 'pino';
import t from 'tap';
import { configMaps } from '#shared/kube/resources.ts';
import { VirtualClock } from '../virtual-clock.ts';
import { EventRecorder, MAX_WAITING, RESERVED_WAITING } from './events.ts';

t.test("one namespace's flood of Events neither pushes out another's nor holds them up", async (t) => {
  const [clock, webhook] = [new VirtualClock(), Promise.withResolvers()];
  const sent = { flood: 0, neighbour: 0 };
  async function create(_, { metadata: { namespace } }) {
    if (namespace === 'flood') await webhook.promise;
    sent[namespace]++;
  }
  const recorder = new EventRecorder({ client: { create }, clock, log: pino({ enabled: false }) });
  for (const namespace of ['flood', 'neighbour']) {
    const about = { resource: configMaps, target: { namespace, name: 'a', uid: namespace } };
    for (let i = 0; i < 2 * MAX_WAITING; i++) recorder.record({ about, type: 'Normal', reason: 'A', message: `${i}` });
  }
  await clock.advance();
  t.same(sent, { flood: 0, neighbour: RESERVED_WAITING });
  webhook.resolve();
  await recorder.flush();
  t.equal(sent.flood, MAX_WAITING);
});
