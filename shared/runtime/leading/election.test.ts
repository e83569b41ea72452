import { pino } from 'pino';
import t from 'tap';
import { ApiError } from '#shared/kube/errors.ts';
import { Election } from './election.ts';
import { parseSettings } from '../settings-file.ts';
import { VirtualClock } from '../virtual-clock.ts';

const { leaderElection: timing } = parseSettings({ properties: {} }, '');

/** One record with compare-and-swap. e2e/tests/runtime and e2e/faults hold the same rules on the real API server. */
function given(record) {
  const clock = new VirtualClock();
  const lease = { record, writes: [] };
  const put = (next) => {
    if (next.metadata.resourceVersion !== lease.record?.metadata.resourceVersion) throw new ApiError(409, {});
    lease.writes.push({ at: clock.now(), ...next.spec });
    return (lease.record = { ...next, metadata: { resourceVersion: `v${lease.writes.length}` } });
  };
  const candidate = (identity) => {
    const link = { state: 'up' };
    const through =
      (act) =>
      async (_, object, { signal }) => {
        if (link.state === 'hung') await new Promise((_, reject) => signal.addEventListener('abort', reject));
        if (link.state === 'down') throw new Error('refused');
        const answer = act(object);
        if (link.state === 'lossy' && act === put) throw new Error('the answer was lost');
        return answer;
      };
    const client = { get: through(() => lease.record), create: through(put), replace: through(put) };
    const election = new Election({ client, clock, log: pino({ enabled: false }), identity, timing, lease: {} });
    const self = { election, link };
    void election.acquire().then(async (acquired) => {
      if (!acquired) return;
      self.ledAt = clock.now();
      self.lost = await election.hold();
      self.lostAt = clock.now();
    });
    return self;
  };
  return { clock, lease, candidate };
}

t.test('the lease lasts 15 s, is renewed every 2 s, and its times have six fractional digits', async (t) => {
  const { clock, lease, candidate } = given();
  const [a, b] = [candidate('a'), candidate('b')];
  await clock.advance(60_000);
  t.same(
    [a.election.leading, a.election.contested, b.election.leading, b.election.contested],
    [true, false, false, true],
  );
  t.same(
    lease.writes.slice(0, 3).map(({ at }) => at),
    [0, 2000, 4000],
  );
  t.match(lease.record.spec, { leaseDurationSeconds: 15, renewTime: /:\d\d\.\d{6}Z$/, acquireTime: /\.\d{6}Z$/ });
});

t.test('expiry counts from when this process saw the record change, never from its timestamp', async (t) => {
  for (const renewTime of ['1999-01-01T00:00:00.000000Z', '2999-01-01T00:00:00.000000Z']) {
    const spec = { holderIdentity: 'dead', leaseDurationSeconds: 15, renewTime, leaseTransitions: 3 };
    const { clock, lease, candidate } = given({ metadata: { resourceVersion: 'old' }, spec });
    const b = candidate('b');
    await clock.advance(20_000);
    t.same([b.ledAt, lease.record.spec.leaseTransitions], [15_000, 4]);
  }
});

t.test('a leader that cannot renew stops at 10 s, before any standby leads', async (t) => {
  for (const state of ['down', 'hung']) {
    const { clock, candidate } = given();
    const [a, b] = [candidate('a'), candidate('b')];
    await clock.advance(100);
    a.link.state = state;
    await clock.advance(30_000);
    t.match(a, { lostAt: 10_000, lost: /not renewed within 10 s/ });
    t.ok(b.ledAt >= 15_000 && b.ledAt <= 17_000);
  }
});

t.test('a short outage or a lost answer does not cost the lease', async (t) => {
  for (const state of ['down', 'hung', 'lossy']) {
    const { clock, candidate } = given();
    const a = candidate('a');
    await clock.advance(100);
    a.link.state = state;
    await clock.advance(5_000);
    a.link.state = 'up';
    await clock.advance(30_000);
    t.ok(a.election.leading, state);
  }
});

t.test('a leader that was frozen past its deadline knows so before any timer fires, and renews nothing', async (t) => {
  const { clock, lease, candidate } = given();
  const a = candidate('a');
  await clock.advance(100);
  clock.freeze(10_000);
  t.notOk(a.election.leading);
  await clock.advance();
  t.same([typeof a.lost, lease.writes.length], ['string', 1]);
});

t.test('a released lease is taken as soon as the standby hears of it', async (t) => {
  const { clock, candidate } = given();
  const [a, b] = [candidate('a'), candidate('b')];
  await clock.advance(2_500);
  await a.election.release();
  b.election.hint();
  await clock.advance();
  t.same([a.election.leading, a.lost, b.ledAt], [false, undefined, 2_500]);
});

t.test('a deleted Lease does not give two leaders', async (t) => {
  const { clock, lease, candidate } = given();
  const [a, b] = [candidate('a'), candidate('b')];
  await clock.advance(2_500);
  lease.record = undefined;
  b.election.hint();
  await clock.advance(30_000);
  t.same([a.election.leading, b.ledAt], [true, undefined]);
});

t.test("a standby that stops leaves the leader's lease alone", async (t) => {
  const { clock, lease, candidate } = given();
  const [, b] = [candidate('a'), candidate('b')];
  await clock.advance(100);
  await b.election.release();
  t.equal(lease.record.spec.holderIdentity, 'a');
});
