/** The verdict on a step after one more sample. All that it remembers is in the status that it returns. */
import type { AnalysisSpec, AnalysisStatus, Check, Figure, Tally } from '#shared/api/cache-metrics/types.ts';
import { timestampOf } from '#shared/api/conditions.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { judgeByRequests } from './by-requests.ts';
import { judgeBySamples } from './by-samples.ts';
import type { Observation, Trial } from './check.ts';
import { figureOf, MOST_BUCKETS, NO_REQUESTS } from './tally.ts';
import { holdsForAnyShare } from './weigh-limit.ts';
import { limitsOf } from './wording.ts';

const DEFAULT_MIN_SAMPLES = 3;
const WORST_FIRST = ['Failed', 'NoData', 'Pending'] as const;

export function judge(
  spec: Pick<AnalysisSpec, 'checks' | 'minSamples' | 'baseline'>,
  before: AnalysisStatus | undefined,
  observe: (check: Check) => Observation,
  now: Millis,
): AnalysisStatus {
  if (before?.verdict === 'Failed') return before;
  const figures = spec.checks.map((check, index): Figure => {
    const trial: Trial = {
      ...observe(check),
      check,
      minSamples: spec.minSamples ?? DEFAULT_MIN_SAMPLES,
      previous: before?.figures[index],
      baseline: baselineOf(check, spec.baseline),
    };
    return { ...check, ...(countsRequests(trial) ? judgeByRequests(trial) : judgeBySamples(trial)) };
  });
  const verdict = WORST_FIRST.find((each) => figures.some((figure) => figure.verdict === each)) ?? 'Passed';
  const messages = figures.filter((figure) => figure.verdict === verdict).map(({ message }) => message);
  return { verdict, message: messages.join('. '), sampledAt: timestampOf(now), figures };
}

/** Anyone can write a baseline, and the schema does not bound its buckets. One with too many is none of ours. */
function baselineOf(check: Check, baseline: readonly Figure[] = []): Figure | undefined {
  const found = baseline.find(({ metric, maxRatioToStable }) => metric === check.metric && maxRatioToStable);
  const fits = ({ bounds = [], counts = [] }: Tally): boolean => Math.max(bounds.length, counts.length) <= MOST_BUCKETS;
  const { stable = NO_REQUESTS, earlier = NO_REQUESTS } = found?.tallies ?? {};
  return fits(stable) && fits(earlier) ? found : undefined;
}

/** A ratio that is no share of requests, such as bytes per request, is a plain number. */
function countsRequests({ check, candidate, stable, previous }: Trial): boolean {
  if (!candidate.tally) return previous?.tallies !== undefined;
  if (candidate.quantile !== undefined) return true;
  if (!limitsAShare(check)) return false;
  // The first figure settles it, so that the counts so far are never thrown away.
  if (previous?.value !== undefined) return previous.tallies !== undefined;
  return [candidate.tally, stable?.tally].every((tally) => ((tally && figureOf(tally)) ?? 0) <= 1);
}

/** Every share keeps `min: 0` and `max: 1`, so it takes another limit to show that the figure is one. */
function limitsAShare(check: Check): boolean {
  const limits = limitsOf(check);
  const isInRange = limits.every(({ kind, limit }) => kind === 'maxRatioToStable' || (limit >= 0 && limit <= 1));
  return isInRange && !limits.every(holdsForAnyShare);
}
