/** A process's Prometheus metrics. No other module imports prom-client, which is being renamed. */
import { monitorEventLoopDelay } from 'node:perf_hooks';
import {
  collectDefaultMetrics,
  Counter,
  type CounterConfiguration,
  Gauge,
  type GaugeConfiguration,
  Histogram,
  type HistogramConfiguration,
  Registry,
} from 'prom-client';

export type { Counter, Gauge, Histogram };

/** In milliseconds. prom-client's own default of 10 keeps an idle process awake. */
const SAMPLE_EVENT_LOOP_EVERY = 100;

export class Metrics {
  readonly #registry = new Registry();
  readonly contentType: string = this.#registry.contentType;

  counter<Label extends string = never>(definition: CounterConfiguration<Label>): Counter<Label> {
    return new Counter({ ...definition, registers: [this.#registry] });
  }

  gauge<Label extends string = never>(definition: GaugeConfiguration<Label>): Gauge<Label> {
    return new Gauge({ ...definition, registers: [this.#registry] });
  }

  histogram<Label extends string = never>(definition: HistogramConfiguration<Label>): Histogram<Label> {
    return new Histogram({ ...definition, registers: [this.#registry] });
  }

  /** Adds the `process_*` and `nodejs_*` families. */
  includeProcess(): void {
    collectDefaultMetrics({ register: this.#registry, eventLoopMonitoringPrecision: SAMPLE_EVENT_LOOP_EVERY });
    // prom-client's own maximum starts again at each scrape, and misses a block that comes right after one.
    const gaps = monitorEventLoopDelay({ resolution: SAMPLE_EVENT_LOOP_EVERY });
    gaps.enable();
    this.gauge({
      name: 'nodejs_eventloop_longest_block_seconds',
      help: 'The longest block of the event loop since the start. It reads up to 0.1 s too long.',
      collect() {
        this.set(gaps.max / 1e9);
      },
    });
  }

  /** In the Prometheus text format. */
  render(): Promise<string> {
    return this.#registry.metrics();
  }
}
