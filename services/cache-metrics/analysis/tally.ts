/** Counts of requests: adding them, and the ratios and quantiles that they give. */
import type { Tally } from '#shared/api/cache-metrics/types.ts';

export const NO_REQUESTS: Tally = { requests: 0 };

/** An analysis keeps its buckets in its status, which has to stay small. */
export const MOST_BUCKETS = 256;

/** Histograms with different buckets keep the bounds that both have, where the counts are exact. */
export function add(a: Tally, b: Tally): Tally {
  const requests = a.requests + b.requests;
  if (!a.bounds && !b.bounds) return { requests, matching: (a.matching ?? 0) + (b.matching ?? 0) };
  if (a.requests === 0 || b.requests === 0) return a.requests === 0 ? b : a;
  // A window adds up thousands of these. Both lists ascend, so one walk finds the bounds that they share.
  const bounds: number[] = [];
  const counts: number[] = [];
  let inB = 0;
  a.bounds?.forEach((bound, inA) => {
    while ((b.bounds?.[inB] ?? Infinity) < bound) inB += 1;
    if (b.bounds?.[inB] !== bound) return;
    bounds.push(bound);
    counts.push((a.counts?.[inA] ?? 0) + (b.counts?.[inB] ?? 0));
  });
  return { requests, bounds, counts };
}

/** From cumulative buckets by upper bound, of which the last is infinite. */
export function histogramOf(buckets: ReadonlyMap<number, number>): Tally {
  const requests = buckets.get(Infinity) ?? 0;
  const bounds = [...buckets.keys()].filter(Number.isFinite).sort((a, b) => a - b);
  let highest = 0;
  // An app may write its buckets while it serves, so they can be a request out of order.
  const counts = bounds.map((bound) => (highest = Math.min(requests, Math.max(highest, buckets.get(bound) ?? 0))));
  return { requests, bounds, counts };
}

/** The ratio, or with `quantile` that quantile. Undefined with no requests. */
export function figureOf(tally: Tally, quantile?: number): number | undefined {
  if (tally.requests === 0) return undefined;
  return quantile === undefined ? (tally.matching ?? 0) / tally.requests : quantileOf(tally, quantile);
}

/** As Prometheus has it: requests are spread evenly in their bucket, and the highest bound is the most it can say. */
function quantileOf(tally: Tally, quantile: number): number | undefined {
  const rank = quantile * tally.requests;
  const bucket = bucketsOf(tally).find(({ upTo }) => upTo >= rank);
  if (!bucket) return tally.bounds?.at(-1);
  return bucket.from + ((bucket.to - bucket.from) * (rank - bucket.before)) / (bucket.upTo - bucket.before);
}

/** The requests at or below a value. Those beyond the last bound are above every value, since nothing says otherwise. */
export function countBelow(tally: Tally, value: number): number {
  const bucket = bucketsOf(tally).find(({ to }) => to >= value);
  if (!bucket) return tally.counts?.at(-1) ?? 0;
  if (value === bucket.to) return bucket.upTo;
  if (value <= bucket.from) return bucket.before;
  return bucket.before + ((bucket.upTo - bucket.before) * (value - bucket.from)) / (bucket.to - bucket.from);
}

/** Whether the quantile lies beyond the last bound, so that its figure is only a floor. */
export function overflows(tally: Tally, quantile: number): boolean {
  return (tally.counts?.at(-1) ?? 0) < quantile * tally.requests;
}

function bucketsOf({ bounds = [], counts = [] }: Tally): { from: number; to: number; before: number; upTo: number }[] {
  return bounds.map((to, i) => ({
    from: bounds[i - 1] ?? Math.min(0, to),
    to,
    before: counts[i - 1] ?? 0,
    upTo: counts[i] ?? 0,
  }));
}
