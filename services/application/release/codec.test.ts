import { readFileSync } from 'node:fs';
import t from 'tap';
import { Annotation } from '#shared/api/names.ts';
import { run } from '../testing/others.ts';
import { images, liveApp, MANUAL, release } from '../testing/scenes.ts';
import { readLedger, writeLedger } from './codec.ts';

const carrying = (text) => ({ metadata: { annotations: { [Annotation.ledger]: text } } });

function ledgersIn(fixture) {
  const lines = readFileSync(new URL(`../../../e2e/faults/fixtures/${fixture}.jsonl`, import.meta.url), 'utf8');
  const objects = lines.trim().split('\n').map(JSON.parse);
  return objects.flatMap(({ metadata }) => metadata.annotations?.[Annotation.ledger] ?? []);
}

t.test('every ledger that 0.1.0 stored is written back to the byte', async (t) => {
  const stored = ['0.1.0', '0.1.0-wide'].flatMap(ledgersIn);
  const ledgers = stored.map((text) => readLedger(carrying(text)));
  t.same(ledgers.map(writeLedger), stored);
  const shapes = ledgers.map(({ state: { release } }) =>
    [release.is, release.rejection && 'rejected'].join(' ').trim(),
  );
  t.same(new Set(shapes), new Set(['Idle', 'Idle rejected', 'Releasing']));
});

const atStep = release(liveApp(MANUAL), { image: 'v2' }).ledger;
const { attempt, candidate } = atStep;

t.test('a field that a later release adds does no harm', async (t) => {
  const { state } = readLedger(carrying(JSON.stringify({ ...atStep, added: true })));
  t.match(state.release, { is: 'Releasing', attempt: { revision: 2 }, at: { traffic: { weight: 50 } } });
});

const damages = {
  'null in place of a list': { retired: null },
  'a missing table': { running: undefined },
  'text in place of a number': { accepted: '2' },
  'a router that does not exist': { candidate: { ...candidate, routing: 'Pigeon' } },
  'a weight above 100': { candidate: { ...candidate, traffic: { weight: 101 } } },
  'a candidate and no attempt': { attempt: undefined },
  'a rollback and no rejection': { attempt: { ...attempt, cause: 'Rollback' } },
};
for (const [what, damage] of Object.entries(damages)) {
  t.test(`a ledger with ${what} is rebuilt, and the release starts its steps again`, async (t) => {
    const world = release(liveApp(MANUAL), { image: 'v2' });
    // The invariants assume a ledger that nobody tampers with.
    world.onChange = () => undefined;
    const damaged = carrying(JSON.stringify({ ...world.ledger, ...damage }));
    t.equal(readLedger(damaged), undefined);
    world.patch('ApplicationRevision', 'shop-2', damaged);
    run(world);
    t.match(world.app.status, { currentRevision: 1, rollout: { revision: 2, state: 'AwaitingPromotion', weight: 50 } });
    t.same(Object.values(images(world)), ['v1', 'v2']);
  });
}
