/** How often apps are released, how long it takes, how often it fails, and how soon they recover. */
import type { RevisionStatus } from '#shared/api/revision/types.ts';
import type { Counter, Histogram, Metrics } from '#shared/telemetry/metrics.ts';
import type { Revision } from './revision.ts';

const buckets = [1, 5, 15, 30, 60, 120, 300, 600, 1800, 3600, 4 * 3600, 24 * 3600];

function secondsBetween(start: string, end: string): number {
  return Math.max(0, Date.parse(end) - Date.parse(start)) / 1000;
}

/** When the first of the failures that came in a row just before this attempt happened. */
function failingSince(attempt: number, history: readonly Revision[]): string | undefined {
  const earlier = history.find(({ record }) => record?.attempt === attempt - 1);
  const failedAt = earlier?.record?.rejected?.at ?? earlier?.status.failedAt;
  if (failedAt === undefined || earlier?.record?.liveAt !== undefined) return failedAt;
  return failingSince(attempt - 1, history) ?? failedAt;
}

function strategyOf({ application }: Revision): string {
  return application.rolloutStrategy ?? 'RollingUpdate';
}

export class ReleaseMetrics {
  readonly #releases: Counter<'namespace' | 'application'>;
  readonly #failures: Counter<'namespace' | 'application'>;
  // A histogram for each app would be 15 series an app.
  readonly #duration: Histogram<'namespace' | 'strategy'>;
  readonly #restore: Histogram<'namespace'>;
  readonly #started = new Set<string>();

  constructor(metrics: Metrics) {
    this.#releases = metrics.counter({
      name: 'application_releases_total',
      help: 'Releases that were started, retries included and rollbacks not.',
      labelNames: ['namespace', 'application'],
    });
    this.#failures = metrics.counter({
      name: 'application_release_failures_total',
      help: 'Releases that stalled, were aborted or were rolled back.',
      labelNames: ['namespace', 'application'],
    });
    this.#duration = metrics.histogram({
      name: 'application_release_duration_seconds',
      help: 'From the start of a release until it is Live.',
      labelNames: ['namespace', 'strategy'],
      buckets,
    });
    this.#restore = metrics.histogram({
      name: 'application_time_to_restore_seconds',
      help: 'From the failure of a release until a revision is Live again.',
      labelNames: ['namespace'],
      buckets,
    });
  }

  /** `increase()` misses the first count of a series that did not start at 0. */
  add({ namespace, name }: { namespace: string; name: string }): void {
    for (const counter of [this.#releases, this.#failures]) counter.inc({ namespace, application: name }, 0);
  }

  /** The same for the histograms that this revision may add to. Zeroing one again would wipe it. */
  expect(revision: Revision): void {
    const { namespace } = revision.metadata;
    const strategy = strategyOf(revision);
    if (!this.#started.has(namespace)) this.#restore.zero({ namespace });
    if (!this.#started.has(`${namespace}/${strategy}`)) this.#duration.zero({ namespace, strategy });
    this.#started.add(namespace).add(`${namespace}/${strategy}`);
  }

  remove({ namespace, name }: { namespace: string; name: string }): void {
    for (const counter of [this.#releases, this.#failures]) counter.remove({ namespace, application: name });
  }

  /** Counts what the revision's status says now and did not say before. */
  count(before: RevisionStatus, revision: Revision, history: readonly Revision[]): void {
    const { attempt, cause, startedAt, liveAt, failedAt } = revision.status;
    if (attempt === undefined) return;
    const known = before.attempt === attempt ? before : undefined;
    const { namespace } = revision.metadata;
    const app = { namespace, application: revision.app };
    const isRelease = cause !== 'Rollback';
    if (isRelease && !known) this.#releases.inc(app);
    if (isRelease && failedAt !== undefined && known?.failedAt === undefined) this.#failures.inc(app);
    if (liveAt === undefined || known?.liveAt !== undefined) return;
    const strategy = strategyOf(revision);
    if (isRelease && startedAt) this.#duration.observe({ namespace, strategy }, secondsBetween(startedAt, liveAt));
    // A stalled release may come good by itself.
    const since = failingSince(attempt, history) ?? known?.failedAt;
    if (since !== undefined) this.#restore.observe({ namespace }, secondsBetween(since, liveAt));
  }
}
