/** One source's readings of one set of pods, and the measures that they give. */
import type { Tally } from '#shared/api/cache-metrics/types.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import type { Measure, Missing } from '../analysis/measure.ts';
import { add, histogramOf, NO_REQUESTS } from '../analysis/tally.ts';
import type { Pod } from '../pods.ts';
import type { Formula, Part, PodReading, Reading } from '../sources/reading.ts';
import { grown, type Growth, GrowthMeter, type Parts } from './growth.ts';

interface Interval {
  end: Millis;
  /** Zero if a pod could not be read: its requests count, and its rates would be too low. */
  weight: number;
  pods: Map<string, Growth>;
}

const AGGREGATES = {
  Sum: (values: number[]) => values.reduce((sum, value) => sum + value, 0),
  Average: (values: number[]) => values.reduce((sum, value) => sum + value / values.length, 0),
  Max: (values: number[]) => values.reduce((a, b) => Math.max(a, b), -Infinity),
  Min: (values: number[]) => values.reduce((a, b) => Math.min(a, b), Infinity),
};

/** An analysis keeps its buckets in its status, which has to stay small. */
const MOST_BUCKETS = 256;

function flawIn({ counters }: PodReading): string | undefined {
  const all = [...counters.values()];
  if (!all.every(({ value }) => value >= 0 && value <= 2 ** 64)) return 'a counter is NaN, infinite or negative';
  const tooMany = new Set(all.map(({ part }) => part)).size > MOST_BUCKETS;
  return tooMany ? `the histogram has more than ${MOST_BUCKETS} buckets` : undefined;
}

export class History {
  readonly #formula: Formula;
  readonly #window: Millis;
  readonly #meter: GrowthMeter;
  #intervals: Interval[] = [];
  #reading: Reading = { pods: new Map() };

  /** With a `window` of zero, the measures are those of the last interval alone. */
  constructor(formula: Formula, since: Millis, window: Millis) {
    this.#formula = formula;
    this.#window = window;
    this.#meter = new GrowthMeter(since);
  }

  record(reading: Reading, pods: readonly Pod[], now: Millis): void {
    const judged = [...reading.pods].map(([name, pod]) => ({ name, pod, flaw: flawIn(pod) }));
    this.#reading = {
      pods: new Map(judged.filter(({ flaw }) => !flaw).map(({ name, pod }) => [name, pod])),
      problem: reading.problem ?? judged.find(({ flaw }) => flaw)?.flaw,
    };
    const growth = this.#meter.advance(this.#reading.pods, pods, now);
    const complete = growth.size > 0 && this.#reading.problem === undefined;
    const weight = complete ? now - (this.#intervals.at(-1)?.end ?? now - 1) : 0;
    this.#intervals = this.#intervals.filter(({ end }) => end > now - this.#window);
    this.#intervals.push({ end: now, weight, pods: growth });
  }

  /** By the name of the figure. */
  measures(source: string): Map<string, Measure> {
    const formula = this.#formula;
    if (formula.kind === 'gauge') return new Map([[source, this.#gauge(formula.aggregate)]]);
    if (formula.kind === 'rate') return new Map([[source, this.#perSecond('rate')]]);
    if (formula.kind !== 'redis') return new Map([[source, this.#requests()]]);
    return new Map([
      [`${source}.hitRatio`, this.#requests()],
      [`${source}.usedMemoryBytes`, this.#gauge()],
      [`${source}.evictionsPerSecond`, this.#perSecond('evictions')],
      [`${source}.opsPerSecond`, this.#perSecond('commands')],
    ]);
  }

  /** The requests in the window, of all pods or of those named. */
  recent(only?: ReadonlySet<string>): Tally {
    const growth = this.#intervals.flatMap(({ pods }) => [...pods].filter(([name]) => only?.has(name) ?? true));
    return this.#tallyOf(growth.map(([, { parts }]) => parts));
  }

  /** The requests since the pods started. */
  lifetime(): Tally {
    return this.#tallyOf([...this.#reading.pods.values()].map(({ counters }) => grown(counters)));
  }

  #gauge(aggregate: keyof typeof AGGREGATES = 'Sum'): Measure {
    const values = [...this.#reading.pods.values()].flatMap(({ gauges }) => gauges);
    const value = AGGREGATES[aggregate](values);
    const missing = this.#missing(values.length > 0);
    if (missing) return { missing };
    return Number.isFinite(value) ? { value } : { missing: { kind: 'Empty', why: `its value is ${value}` } };
  }

  #perSecond(part: Part): Measure {
    const missing = this.#missingGrowth(part);
    if (missing) return { missing };
    let sum = 0;
    let weights = 0;
    for (const { pods, weight } of this.#intervals) {
      for (const { parts, seconds } of pods.values()) sum += (weight * (parts.get(part) ?? 0)) / seconds;
      weights += weight;
    }
    return { value: sum / weights };
  }

  #requests(): Measure {
    const quantile = this.#formula.kind === 'quantile' ? this.#formula.quantile : undefined;
    return { tally: this.recent(), quantile, missing: this.#missingGrowth(quantile === undefined ? 'per' : Infinity) };
  }

  #missingGrowth(needed: Part): Missing | undefined {
    const found = this.#reading.pods.values().some(({ counters }) => grown(counters).has(needed));
    const starting = !this.#intervals.at(-1)?.weight;
    return this.#missing(found) ?? (starting ? { kind: 'Starting', why: 'it has been read only once' } : undefined);
  }

  #missing(found: boolean): Missing | undefined {
    if (this.#reading.problem !== undefined) return { kind: 'Failed', why: this.#reading.problem };
    return found ? undefined : { kind: 'Empty', why: 'no series matches' };
  }

  #tallyOf(growth: readonly Parts[]): Tally {
    const tallies = growth.map((parts): Tally => {
      if (this.#formula.kind === 'quantile') return histogramOf(parts as Map<number, number>);
      return { requests: parts.get('per') ?? 0, matching: parts.get('rate') ?? 0 };
    });
    return tallies.reduce(add, NO_REQUESTS);
  }
}
