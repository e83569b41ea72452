/** Runs a sampler for each CacheMetrics that needs one, beside the queue, and wakes its key after each sample. */
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_INTERVAL_SECONDS } from '#shared/api/cache-metrics/sources.ts';
import type { CacheMetrics } from '#shared/api/cache-metrics/types.ts';
import { Label } from '#shared/api/names.ts';
import { keyOf } from '#shared/kube/object.ts';
import type { Runtime } from '#shared/runtime/controller.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import type { Counter } from '#shared/telemetry/metrics.ts';
import { Budgets } from '../budget/budgets.ts';
import { hasFinished, type Pod } from '../pods.ts';
import type { Settings } from '../settings.ts';
import type { Readers } from '../sources/readers.ts';
import type { Round } from '../sources/reading.ts';
import { Gate } from './gate.ts';
import { AppFigures } from './app-figures.ts';
import type { Sample, Sampler } from './sample.ts';
import { StepAnalysis, unreadStep } from './step-analysis.ts';

interface Run {
  object: CacheMetrics;
  end: AbortController;
  round: Round;
  sampler?: Sampler;
  latest?: Sample;
}

type Surroundings = Pick<Runtime, 'log' | 'metrics' | 'wake'>;

/** The second sample gives the first rates, so it does not wait out a long interval. */
const SECOND_SAMPLE_WITHIN = 10_000;

/** What was written for another spec says nothing about this one. */
function storedStatusOf({ metadata, status }: CacheMetrics): CacheMetrics['status'] {
  return status?.observedGeneration === metadata.generation ? status : undefined;
}

function needsSampling({ spec, status }: CacheMetrics): boolean {
  return spec.analysis ? status?.analysis?.verdict !== 'Failed' : Boolean(spec.sources?.length);
}

function intervalOf({ spec }: CacheMetrics): Millis {
  return (spec.intervalSeconds ?? DEFAULT_INTERVAL_SECONDS) * 1000;
}

/** For an object whose sources did not fit in its namespace's budget. */
function unreadSample({ object, latest }: Run, why: string): Sample {
  const { analysis } = object.spec;
  if (!analysis) return { at: Date.now(), metrics: {}, problems: [], starting: false };
  return unreadStep(analysis, (latest ?? storedStatusOf(object))?.analysis, why, Date.now());
}

/** The status gives the cause once, and not again for each source. */
function withThrottling(sample: Sample, throttled: string | undefined): Sample {
  if (throttled === undefined) return sample;
  return { ...sample, throttled, problems: sample.problems.filter((problem) => !problem.endsWith(throttled)) };
}

export class Schedule {
  readonly #runtime: Surroundings;
  readonly #settings: Settings;
  readonly #podsOf: (object: CacheMetrics) => readonly Pod[] | undefined;
  readonly #gate: Gate;
  readonly #budgets: Budgets;
  readonly #verdicts: Counter<'verdict'>;
  readonly #runs = new Map<string, Run>();
  #readers?: Promise<Readers>;

  constructor(runtime: Surroundings, settings: Settings, podsOf: (object: CacheMetrics) => readonly Pod[] | undefined) {
    this.#runtime = runtime;
    this.#settings = settings;
    this.#podsOf = podsOf;
    this.#gate = new Gate(settings.limits, runtime.metrics);
    this.#budgets = new Budgets(settings.limits);
    this.#verdicts = runtime.metrics.counter({
      name: 'cache_metrics_verdicts_total',
      help: 'Changes of the verdict on a rollout step, by the new verdict.',
      labelNames: ['verdict'],
    });
    for (const verdict of ['Pending', 'Passed', 'Failed', 'NoData']) this.#verdicts.inc({ verdict }, 0);
  }

  /** Keeps sampling this object, and gives its latest sample. Another UID or generation starts from nothing. */
  follow(key: string, object: CacheMetrics | undefined): Sample | undefined {
    const run = this.#runs.get(key);
    const wanted = object && needsSampling(object) ? object : undefined;
    const old = run?.object.metadata;
    const next = wanted?.metadata;
    if (old?.uid === next?.uid && old?.generation === next?.generation) return run?.latest;
    run?.end.abort();
    this.#runs.delete(key);
    if (wanted) this.#start(key, wanted);
    return undefined;
  }

  async stop(): Promise<void> {
    for (const key of this.#runs.keys()) this.follow(key, undefined);
    await (await this.#readers)?.close();
  }

  #start(key: string, object: CacheMetrics): void {
    const { namespace, name } = object.metadata;
    const end = new AbortController();
    // Each of the object's requests in flight listens to it.
    setMaxListeners(0, end.signal);
    const allowance = this.#budgets.open(namespace, intervalOf(object), end.signal);
    const round = {
      namespace,
      app: object.spec.selector.matchLabels?.[Label.name] ?? name,
      windowSeconds: this.#settings.windowSeconds,
      allowance,
      request: this.#gate.open(namespace, allowance, end.signal),
    };
    const run = { object, end, round };
    this.#runs.set(key, run);
    void this.#repeat(key, run);
  }

  async #repeat(key: string, run: Run): Promise<void> {
    const { signal } = run.end;
    const { allowance } = run.round;
    const interval = intervalOf(run.object);
    for (let wait = Math.min(interval, SECOND_SAMPLE_WITHIN); !signal.aborted; wait = interval) {
      const due = performance.now() + wait;
      allowance.beginSample();
      try {
        await this.#sample(key, run);
      } catch (error) {
        const wasCutShort = error === signal.reason;
        if (!wasCutShort)
          this.#runtime.log.error({ err: error, key }, 'A sample failed. The next one is tried as usual.');
      }
      allowance.endSample(run.sampler?.bytes ?? 0);
      if (run.latest?.analysis?.verdict === 'Failed') break;
      await sleep(Math.max(0, due - performance.now()), undefined, { signal }).catch(() => undefined);
    }
    run.sampler = undefined;
    allowance.release();
  }

  /** Undefined while the object's pods are not known. */
  async #read(run: Run): Promise<Sample | undefined> {
    const { allowance } = run.round;
    try {
      run.sampler ??= await this.#samplerFor(run);
    } catch (error) {
      if (allowance.refusal === undefined) throw error;
      return unreadSample(run, allowance.refusal);
    }
    await allowance.turn();
    const pods = run.end.signal.aborted ? undefined : this.#podsOf(run.object)?.filter((pod) => !hasFinished(pod));
    return pods && run.sampler.sample(pods, Math.round(Date.now() - allowance.sampleAge));
  }

  async #sample(key: string, run: Run): Promise<void> {
    const first = !run.sampler;
    const read = await this.#read(run);
    if (!read) return;
    const sample = withThrottling(read, run.round.allowance.throttled);
    // After a restart, a first sample would take the stored rates away for one interval.
    const premature = first && sample.starting && !sample.analysis && storedStatusOf(run.object)?.metrics;
    if (run.end.signal.aborted || premature) return;
    const before = (run.latest ?? run.object.status)?.analysis?.verdict;
    const verdict = sample.analysis?.verdict;
    if (verdict && verdict !== before) this.#verdicts.inc({ verdict });
    run.latest = sample;
    this.#runtime.wake(key);
  }

  async #samplerFor({ object, round, latest }: Run): Promise<Sampler> {
    const { metadata, spec } = object;
    const { namespace, app, allowance } = round;
    this.#readers ??= import('../sources/readers.ts').then(({ Readers }) => new Readers(this.#settings));
    const readers = await (await this.#readers).of(spec.sources ?? [], namespace, allowance);
    const equipment = { readers, round, since: Date.now() };
    if (!spec.analysis) return new AppFigures(equipment);
    return new StepAnalysis(equipment, {
      spec: spec.analysis,
      startedAt: Date.parse(metadata.creationTimestamp ?? ''),
      resumed: (latest ?? storedStatusOf(object))?.analysis,
      recent: (source, pods) => {
        const sampler = this.#runs.get(keyOf({ namespace, name: app }))?.sampler;
        return sampler instanceof AppFigures ? sampler.recent(source, pods) : undefined;
      },
    });
  }
}
