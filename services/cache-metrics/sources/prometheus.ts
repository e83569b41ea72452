/** The `prometheus` source. Counters come back raw, so that a verdict can count the requests of its own step. */
import { causeOf, OutsideError } from '#shared/outside/outside-error.ts';
import { BYTES } from '../budget/sizes.ts';
import type { Template } from '../settings.ts';
import type { Series } from './exposition.ts';
import type { PrometheusApi } from './prometheus-api.ts';
import { fill, namesPods } from './queries.ts';
import { type Formula, PodReading, type Reader } from './reading.ts';
import { parseSelector, type SeriesSelector, unknownLabel } from './selector.ts';

const PART = 'cache_metrics_part';

export function prometheusReader(api: Pick<PrometheusApi, 'query'>, template: Template): Reader {
  const { query, formula } = planOf(template);
  const followsPods = namesPods(query);
  const rate = 'rate' in template ? selectorIn(template.rate) : undefined;
  return {
    formula,
    followsPods,
    bytes: rate?.bytes,
    async read(round, pods) {
      // An empty pattern would select every series that has no pod.
      if (followsPods && pods.length === 0) throw new OutsideError('there is no pod');
      const filled = fill(query, { ...round, pods: pods.map(({ metadata }) => metadata.name) });
      const series = await round
        .request('prometheus', (signal) => api.query(filled, round.allowance, signal))
        .catch((cause: unknown) => {
          throw new OutsideError(`Prometheus: ${causeOf(cause)}`, { cause });
        });
      await round.allowance.turnToRead();
      if ('query' in template && series.length > 1) {
        throw new OutsideError(`the query gives ${series.length} series: put sum() or max() around it`);
      }
      if ('rate' in template) refuseUnknownRate(template.rate, series);
      if (rate) refuseUnknownLabel(rate, series);
      const readings = byPod(series, formula);
      for (const { bytes } of readings.values()) round.allowance.reserve(BYTES.podReading + bytes);
      return { pods: readings };
    },
  };
}

function planOf(template: Template): { query: string; formula: Formula } {
  if ('query' in template) return { query: template.query, formula: { kind: 'gauge' } };
  if ('histogram' in template) {
    return { query: template.histogram, formula: { kind: 'quantile', quantile: template.quantile } };
  }
  // Two queries could fall either side of one of Prometheus's scrapes, and count errors without their requests.
  const marked = (part: 'rate' | 'per'): string => `label_replace(${template[part]}\n, "${PART}", "${part}", "", "")`;
  return { query: `${marked('rate')} or ${marked('per')}`, formula: { kind: 'ratio' } };
}

/** No series means "no errors" only for a metric that is known to exist, not for a misspelt one. */
function refuseUnknownRate(rate: string, series: readonly Series[]): void {
  const words = new Set(rate.split(/[^\w:.]/));
  if (series.length === 0 || series.some(({ name, labels }) => labels.get(PART) === 'rate' || words.has(name))) return;
  throw new OutsideError('no series matches `rate`: have the app start that counter at 0');
}

/** Undefined for PromQL that is more than a selector. */
function selectorIn(query: string): SeriesSelector | undefined {
  try {
    return parseSelector(query);
  } catch {
    return undefined;
  }
}

function refuseUnknownLabel({ name, expects }: SeriesSelector, series: readonly Series[]): void {
  const own = series.filter((each) => each.name === name);
  const absent = expects.find((label) => !own.some(({ labels }) => labels.has(label)));
  if (own.length > 0 && absent !== undefined) throw unknownLabel(name, absent);
}

function byPod(series: readonly Series[], { kind }: Formula): Map<string, PodReading> {
  const pods = new Map<string, PodReading>();
  for (const { labels, value } of series) {
    const pod = labels.get('pod') ?? labels.get('instance') ?? '';
    const reading = pods.get(pod) ?? new PodReading();
    pods.set(pod, reading);
    if (kind === 'gauge') reading.addGauge(value);
    else if (kind === 'quantile') reading.addBucket(labels, value);
    else reading.addCounter(labels.get(PART) === 'rate' ? 'rate' : 'per', labels, value);
  }
  return pods;
}
