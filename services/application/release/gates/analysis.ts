/** The CacheMetrics that judges a step, and what its verdict means for the release. */
import { DEFAULT_INTERVAL_SECONDS, sourcesFor } from '#shared/api/cache-metrics/sources.ts';
import type { AnalysisStatus, CacheMetricsSpec } from '#shared/api/cache-metrics/types.ts';
import { cacheMetrics } from '#shared/api/kinds.ts';
import { Annotation, Label } from '#shared/api/names.ts';
import type { Manifest } from '#shared/kube/object.ts';
import { digest } from '#shared/manifests/digest.ts';
import { labelsOf, manifest } from '#shared/manifests/manifest.ts';
import { type Millis, targetOf } from '#shared/runtime/decision.ts';
import { describe, existing, type Outcome, SYNCED } from '../../children/child-plan.ts';
import { create } from '../../children/create.ts';
import type { Child } from '../../observe/views/child.ts';
import { traceparentOf } from '../../status/trace.ts';
import type { Context } from '../context.ts';
import type { CurrentStep } from '../steps/current-step.ts';
import { timesOf } from '../plan.ts';
import { move, soonest } from '../ruling.ts';
import { type Gate, type GateAnswer, OPEN } from './gate.ts';

/** Only while the step has its traffic. The name is new for each attempt, step and set of checks. */
function analysisObject({ observed: { app }, revisions }: Context, current: CurrentStep): Manifest | undefined {
  const { attempt, planned, cursor, candidate } = current;
  const { metrics, rolloutConfig } = revisions.at(attempt.revision).spec;
  const { step, startedBy, baseline } = cursor;
  if (!rolloutConfig?.analysis || step.servedAt === undefined || !planned.analysed) return undefined;
  const { checks, minSamples } = rolloutConfig.analysis;
  const spec: CacheMetricsSpec = {
    selector: { matchLabels: labelsOf(app.metadata.name) },
    intervalSeconds: metrics?.intervalSeconds,
    sources: sourcesFor(checks, metrics),
    analysis: {
      candidate: { matchLabels: candidate.newPodLabels },
      stable: { matchLabels: candidate.oldPodLabels },
      checks,
      minSamples,
      baseline,
    },
  };
  const identity = [startedBy, step.index, planned.traffic, spec.sources, spec.intervalSeconds, checks, minSamples];
  const name = `${app.metadata.name}-analysis-${candidate.track}-${step.index + 1}-${digest(identity, 6)}`;
  const annotations = { [Annotation.traceparent]: traceparentOf(app, attempt.revision) };
  const { metadata, ...object } = manifest(cacheMetrics, app.metadata, { name, annotations }, { spec });
  return { ...object, metadata: { ...metadata, labels: { ...metadata.labels, [Label.analysis]: 'true' } } };
}

/** Whether it has only ever had the revision's checks. What a webhook made of our own create is taken as it is. */
function isGenuine({ origin }: Child, object: Manifest): boolean {
  return origin !== undefined && !origin.isEdited && (origin.isOurs || origin.spec === digest(object.spec));
}

/** Setting the spec back would not do: a Failed verdict is final, whatever checks it came from. */
function replaceIfEdited(present: Child, object: Manifest): Outcome {
  if (isGenuine(present, object) || present.metadata.deletionTimestamp) return SYNCED;
  const repair = `${describe(object)} was changed, and is replaced by one with the revision's checks`;
  return { state: 'Pending', writes: [{ verb: 'delete', resource: cacheMetrics, target: targetOf(present) }], repair };
}

function verdictOn(context: Context, step: CurrentStep): AnalysisStatus | undefined {
  const object = analysisObject(context, step);
  const present = object && existing(context.observed, object);
  return present && isGenuine(present, object) ? present.analysis : undefined;
}

/** A Passed verdict expires, so that a stopped cache-metrics cannot promote a release. */
function expiryOf(verdict: AnalysisStatus | undefined, intervalSeconds = DEFAULT_INTERVAL_SECONDS): Millis {
  return verdict?.sampledAt === undefined ? 0 : Date.parse(verdict.sampledAt) + (3 * intervalSeconds + 10) * 1000;
}

function ask(context: Context, step: CurrentStep): GateAnswer {
  if (!step.planned.analysed) return OPEN;
  const { now } = context.observed;
  const { spec } = context.revisions.at(step.attempt.revision);
  const { undecidedSince } = step.cursor.step;
  const reported = verdictOn(context, step);
  const expiresAt = expiryOf(reported, spec.metrics?.intervalSeconds);
  const fresh = now < expiresAt ? reported : undefined;
  if (fresh?.verdict === 'Passed') {
    return undecidedSince === undefined ? { open: true, until: expiresAt } : move({ type: 'VerdictClockStopped' });
  }
  if (undecidedSince === undefined) return move({ type: 'VerdictClockStarted', now });

  const { noData } = timesOf(spec);
  // An edit in mid-step may have mended a source, whose counts then start from nothing.
  const dueAt = Math.max(undecidedSince, step.attempt.startedAt) + noData;
  if (now < dueAt) {
    const until = soonest(now, [dueAt, expiresAt]);
    return { wait: { state: 'Analysing', reason: 'Analysing', message: 'the analysis has no verdict yet', until } };
  }
  const why = fresh?.message ?? 'cache-metrics is not reporting';
  const message = `the analysis gave no verdict in ${noData / 1000}s: ${why}`;
  return { fail: { reason: 'NoData', message }, state: 'Analysing' };
}

export const analysis: Gate = {
  ask,
  failure(context, step) {
    const reported = verdictOn(context, step);
    if (reported?.verdict !== 'Failed') return undefined;
    const message = `the analysis failed: ${reported.message}`;
    return { fail: { reason: 'AnalysisFailed', message }, state: 'Analysing' };
  },
  children(context, step) {
    const object = analysisObject(context, step);
    if (!object) return [];
    const maintain = (present: Child): Outcome => replaceIfEdited(present, object);
    return [create(context.observed, { role: 'analysis', resource: cacheMetrics, object, maintain })];
  },
  leave(context, step) {
    const reported = verdictOn(context, step);
    return reported ? [{ type: 'FiguresKept', analysis: reported }] : [];
  },
};
