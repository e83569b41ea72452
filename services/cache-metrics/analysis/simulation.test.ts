import { createHash } from 'node:crypto';
import t from 'tap';
import { histogramOf } from './tally.ts';
import { judge } from './verdict.ts';

const ROLLOUTS = 1_000;
const BOUNDS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, Infinity];
const INTERVAL_SECONDS = 10;
const NO_DATA_SAMPLES = 30;

/** Marsaglia's xorshift generator, seeded by a name. */
function randomFrom(seed) {
  const state = Uint32Array.of(createHash('sha256').update(seed).digest().readUInt32BE());
  return () => {
    state[0] ^= state[0] << 13;
    state[0] ^= state[0] >>> 17;
    state[0] ^= state[0] << 5;
    return state[0] / 2 ** 32;
  };
}

/** How many of the trials succeed. It jumps from one of the rarer outcomes to the next. */
function binomial(trials, chance, random) {
  if (chance > 0.5) return trials - binomial(trials, 1 - chance, random);
  const gap = () => Math.ceil(Math.log(random()) / Math.log1p(-chance));
  let successes = 0;
  for (let trial = gap(); chance > 0 && trial <= trials; trial += gap()) successes++;
  return successes;
}

const errors = (share) => (requests, random) => ({ tally: { requests, matching: binomial(requests, share, random) } });

/** Log-logistic times whose p99 is about five medians, in the default buckets of Prometheus's clients. */
const latencies = (p99) => (requests, random) => {
  let [slower, shareSlower] = [requests, 1];
  const buckets = BOUNDS.map((bound) => {
    const share = 1 / (1 + 99 * (bound / p99) ** 3);
    [slower, shareSlower] = [binomial(slower, share / shareSlower, random), share];
    return [bound, requests - slower];
  });
  return { tally: histogramOf(new Map(buckets)), quantile: 0.99 };
};

/** Each step lasts for `hold` samples and until it passes. Failed ends the rollout, and so does too long a wait. */
function rollOut({ check, candidate, stable }, { weights, hold, perSecond }, random) {
  let baseline;
  for (const weight of weights) {
    const requests = perSecond(random) * INTERVAL_SECONDS;
    const share = Math.round((requests * weight) / 100);
    const observe = () => ({
      candidate: candidate(share, random),
      stable: stable?.(Math.round(requests) - share, random),
    });
    let status;
    for (let sample = 1; sample <= hold || status.verdict !== 'Passed'; sample++) {
      if (sample > NO_DATA_SAMPLES) return 'NoData';
      status = judge({ checks: [check], baseline }, status, observe, 0);
      if (status.verdict === 'Failed') return 'Failed';
    }
    baseline = status.figures;
  }
  return 'Promoted';
}

function simulate(t, scenario, plan) {
  const random = randomFrom(t.name);
  const outcomes = { Promoted: 0, Failed: 0, NoData: 0 };
  for (let i = 0; i < ROLLOUTS; i++) outcomes[rollOut(scenario, plan, random)]++;
  t.comment(JSON.stringify(outcomes));
  return outcomes;
}

/** Four steps give a good candidate the most chances to fail, and one step with no hold gives a bad one the best. */
const fourSteps = { weights: [10, 30, 50, 100], hold: 6, perSecond: (random) => 150 + 100 * random() };
const oneShortStep = { weights: [10], hold: 1, perSecond: (random) => 5 + 245 * random() };

const scenarios = {
  'an error ratio with max': (times) => ({ check: { metric: 'm', max: 0.01 }, candidate: errors(0.01 * times) }),
  'a p99 with max': (times) => ({ check: { metric: 'm', max: 0.5 }, candidate: latencies(0.5 * times) }),
  'an error ratio with maxRatioToStable': (times) => ({
    check: { metric: 'm', maxRatioToStable: 2 },
    candidate: errors(0.01 * 2 * times),
    stable: errors(0.01),
  }),
  'a p99 with maxRatioToStable': (times) => ({
    check: { metric: 'm', maxRatioToStable: 2 },
    candidate: latencies(0.2 * 2 * times),
    stable: latencies(0.2),
  }),
};

for (const [name, scenarioAt] of Object.entries(scenarios)) {
  t.test(`${name}: under 1% of candidates at half the limit are rejected, for any reason`, async (t) => {
    const { Failed, NoData } = simulate(t, scenarioAt(0.5), fourSteps);
    t.ok(Failed + NoData < ROLLOUTS / 100);
  });

  t.test(`${name}: under 1% of candidates at three times the limit are promoted`, async (t) => {
    t.ok(simulate(t, scenarioAt(3), oneShortStep).Promoted < ROLLOUTS / 100);
  });
}

t.test('on thin traffic a good candidate may lack data, but under 1% are found to fail', async (t) => {
  const thin = { ...fourSteps, perSecond: (random) => 1 + 30 * random() };
  t.ok(simulate(t, scenarios['an error ratio with max'](0.5), thin).Failed < ROLLOUTS / 100);
});
