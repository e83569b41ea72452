/** Runs a sampler for each CacheMetrics that needs one, beside the queue, and wakes its key after each sample. */
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEFAULT_INTERVAL_SECONDS } from '#shared/api/cache-metrics/sources.ts';
import type { CacheMetrics } from '#shared/api/cache-metrics/types.ts';
import { Label } from '#shared/api/names.ts';
import { keyOf } from '#shared/kube/object.ts';
import type { Runtime } from '#shared/runtime/controller.ts';
import type { Counter } from '#shared/telemetry/metrics.ts';
import { hasFinished, type Pod } from '../pods.ts';
import type { Settings } from '../settings.ts';
import type { Readers } from '../sources/readers.ts';
import { Gate } from './gate.ts';
import { AppFigures } from './app-figures.ts';
import type { Sample, Sampler } from './sample.ts';
import { StepAnalysis } from './step-analysis.ts';

interface Run {
  object: CacheMetrics;
  end: AbortController;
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

export class Schedule {
  readonly #runtime: Surroundings;
  readonly #settings: Settings;
  readonly #podsOf: (object: CacheMetrics) => readonly Pod[] | undefined;
  readonly #gate: Gate;
  readonly #verdicts: Counter<'verdict'>;
  readonly #runs = new Map<string, Run>();
  #readers?: Promise<Readers>;

  constructor(runtime: Surroundings, settings: Settings, podsOf: (object: CacheMetrics) => readonly Pod[] | undefined) {
    this.#runtime = runtime;
    this.#settings = settings;
    this.#podsOf = podsOf;
    this.#gate = new Gate(settings.limits, runtime.metrics);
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
    if (wanted) this.#start(key, { object: wanted, end: new AbortController() });
    return undefined;
  }

  async stop(): Promise<void> {
    for (const key of this.#runs.keys()) this.follow(key, undefined);
    await (await this.#readers)?.close();
  }

  #start(key: string, run: Run): void {
    // Each of the object's requests in flight listens to it.
    setMaxListeners(0, run.end.signal);
    this.#runs.set(key, run);
    void this.#repeat(key, run);
  }

  async #repeat(key: string, run: Run): Promise<void> {
    const { signal } = run.end;
    const interval = (run.object.spec.intervalSeconds ?? DEFAULT_INTERVAL_SECONDS) * 1000;
    for (let wait = Math.min(interval, SECOND_SAMPLE_WITHIN); !signal.aborted; wait = interval) {
      const due = performance.now() + wait;
      try {
        await this.#sample(key, run);
      } catch (error) {
        this.#runtime.log.error({ err: error, key }, 'A sample failed. The next one is tried as usual.');
      }
      if (run.latest?.analysis?.verdict === 'Failed') return;
      await sleep(Math.max(0, due - performance.now()), undefined, { signal }).catch(() => undefined);
    }
  }

  async #sample(key: string, run: Run): Promise<void> {
    const first = !run.sampler;
    run.sampler ??= await this.#samplerFor(run);
    const pods = this.#podsOf(run.object)?.filter((pod) => !hasFinished(pod));
    if (!pods) return;
    const sample = await run.sampler.sample(pods, Date.now());
    // After a restart, a first sample would take the stored rates away for one interval.
    const premature = first && sample.starting && !sample.analysis && storedStatusOf(run.object)?.metrics;
    if (run.end.signal.aborted || premature) return;
    const before = (run.latest ?? run.object.status)?.analysis?.verdict;
    const verdict = sample.analysis?.verdict;
    if (verdict && verdict !== before) this.#verdicts.inc({ verdict });
    run.latest = sample;
    this.#runtime.wake(key);
  }

  async #samplerFor({ object, end }: Run): Promise<Sampler> {
    const { metadata, spec } = object;
    this.#readers ??= import('../sources/readers.ts').then(({ Readers }) => new Readers(this.#settings));
    const { namespace } = metadata;
    const app = spec.selector.matchLabels?.[Label.name] ?? metadata.name;
    const request = this.#gate.open(namespace, end.signal);
    const equipment = {
      readers: (await this.#readers).of(spec.sources ?? [], namespace),
      round: { namespace, app, windowSeconds: this.#settings.windowSeconds, request },
      since: Date.now(),
    };
    if (!spec.analysis) return new AppFigures(equipment);
    return new StepAnalysis(equipment, {
      spec: spec.analysis,
      startedAt: Date.parse(metadata.creationTimestamp ?? ''),
      resumed: storedStatusOf(object)?.analysis,
      recent: (source, pods) => {
        const sampler = this.#runs.get(keyOf({ namespace, name: app }))?.sampler;
        return sampler instanceof AppFigures ? sampler.recent(source, pods) : undefined;
      },
    });
  }
}
