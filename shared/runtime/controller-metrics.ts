/** The metrics of controller-runtime and client-go, under their names, so that dashboards made for those fit. */
import type { Counter, Histogram, Metrics } from '#shared/telemetry/metrics.ts';
import type { Millis } from './decision.ts';
import type { QueueObserver } from './queue.ts';

const OUTCOMES = ['success', 'error', 'requeue', 'requeue_after'] as const;
export type ReconcileOutcome = (typeof OUTCOMES)[number];

export interface Measured {
  name: string;
  leaseName: string;
  workers: number;
  leading(): boolean;
  queue(): { depth: number; activeWorkers: number };
  brakedKeys(): number;
}

const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60];

export class ControllerMetrics implements QueueObserver {
  readonly added: () => void;
  readonly retried: () => void;
  readonly started: (waited: Millis) => void;
  readonly finished: (took: Millis) => void;
  readonly reconciled: (outcome: ReconcileOutcome, took: Millis) => void;
  readonly braked: () => void;
  readonly answered: (method: string, code: number | undefined, seconds: number) => void;
  readonly heard: (kind: string) => void;

  constructor(metrics: Metrics, measured: Measured) {
    const ofController = { controller: measured.name };
    const ofQueue = { name: measured.name, ...ofController };
    const series = new Series(metrics);

    this.added = series.count('workqueue_adds_total', 'Keys added to the queue.', ofQueue);
    this.retried = series.count('workqueue_retries_total', 'Keys put back after a failed pass.', ofQueue);
    this.started = series.time('workqueue_queue_duration_seconds', 'How long a key waited for a worker.', ofQueue);
    this.finished = series.time('workqueue_work_duration_seconds', 'How long a key held a worker.', ofQueue);
    series.read('workqueue_depth', 'Keys that are due.', ofQueue, () => measured.queue().depth);

    const prefix = 'controller_runtime';
    const reconciles = series.counter(`${prefix}_reconcile_total`, 'Passes, by result.', ['controller', 'result']);
    for (const result of OUTCOMES) reconciles.inc({ ...ofController, result }, 0);
    const failed = series.count(`${prefix}_reconcile_errors_total`, 'Passes that failed.', ofController);
    const timeReconcile = series.time(`${prefix}_reconcile_time_seconds`, 'How long a pass took.', ofController);
    this.reconciled = (result, took) => {
      reconciles.inc({ ...ofController, result });
      if (result === 'error') failed();
      timeReconcile(took);
    };
    series.read(`${prefix}_active_workers`, 'Passes under way.', ofController, () => measured.queue().activeWorkers);
    series.read(`${prefix}_max_concurrent_reconciles`, 'Workers.', ofController, () => measured.workers);
    this.braked = series.count(
      'brake_engaged_total',
      'Writes that began to be slowed, since something kept undoing them.',
      ofController,
    );
    series.read('brake_keys', 'Keys with a write that is being slowed.', ofController, () => measured.brakedKeys());
    series.read('leader_election_master_status', '1 on the leader, else 0.', { name: measured.leaseName }, () =>
      Number(measured.leading()),
    );

    const requests = series.counter('rest_client_requests_total', 'Requests to the API server.', ['code', 'method']);
    const latency = series.histogram('rest_client_request_duration_seconds', 'Time until an answer began.', ['verb']);
    this.answered = (method, code, seconds) => {
      requests.inc({ code: code ?? '<error>', method });
      latency.observe({ verb: method }, seconds);
    };
    const events = series.counter('watch_events_total', 'Changes that watches reported, without bookmarks.', ['kind']);
    this.heard = (kind) => {
      events.inc({ kind });
    };
  }
}

type Labels = Record<string, string>;

/** Series with fixed labels. Each is there from the start, so that a rate sees its first increase. */
class Series {
  readonly #metrics: Metrics;

  constructor(metrics: Metrics) {
    this.#metrics = metrics;
  }

  counter(name: string, help: string, labelNames: string[]): Counter {
    return this.#metrics.counter({ name, help, labelNames });
  }

  histogram(name: string, help: string, labelNames: string[]): Histogram {
    return this.#metrics.histogram({ name, help, labelNames, buckets });
  }

  count(name: string, help: string, labels: Labels): () => void {
    const counter = this.counter(name, help, Object.keys(labels)).labels(labels);
    counter.inc(0);
    return () => {
      counter.inc();
    };
  }

  time(name: string, help: string, labels: Labels): (took: Millis) => void {
    const histogram = this.histogram(name, help, Object.keys(labels));
    histogram.zero(labels);
    return (took) => {
      histogram.observe(labels, took / 1000);
    };
  }

  read(name: string, help: string, labels: Labels, value: () => number): void {
    this.#metrics.gauge({
      name,
      help,
      labelNames: Object.keys(labels),
      collect() {
        this.set(labels, value());
      },
    });
  }
}
