/** The CacheMetrics that judges a step, and what its verdict means for the release. */
import { DEFAULT_INTERVAL_SECONDS, sourcesFor } from '#shared/api/cache-metrics/sources.ts';
import type { AnalysisStatus, CacheMetricsSpec } from '#shared/api/cache-metrics/types.ts';
import { cacheMetrics } from '#shared/api/kinds.ts';
import { Annotation, Label, MAIN } from '#shared/api/names.ts';
import type { Candidate } from '#shared/api/revision/ledger.ts';
import type { Manifest } from '#shared/kube/object.ts';
import { digest } from '#shared/manifests/digest.ts';
import { labelsOf, manifest } from '#shared/manifests/manifest.ts';
import { type Pass, reached, revisionAt, type Waiting } from '../context.ts';
import { timesOf } from '../plan.ts';
import { amendRecord } from '../../revisions/records.ts';
import { currentStep } from '../drivers/sizes.ts';
import { existing } from '../../children/child-plan.ts';
import { traceparentOf } from '../../status/trace.ts';

/** Only while the step has its traffic. The name is new for each attempt, step and set of checks. */
export function analysisObject(pass: Pass, candidate: Candidate): Manifest | undefined {
  const { app } = pass.seen;
  const { metrics, rolloutConfig } = revisionAt(pass, candidate.revision).spec;
  const { step, attempt, track, baseline } = candidate;
  const { traffic, analysed } = currentStep(pass, candidate);
  if (!rolloutConfig?.analysis || step.servedAt === undefined || !analysed) return undefined;
  const { checks, minSamples } = rolloutConfig.analysis;
  const podsOf = (track: string): CacheMetricsSpec['selector'] => ({
    matchLabels: labelsOf(app.metadata.name, MAIN, track),
  });
  const spec: CacheMetricsSpec = {
    selector: { matchLabels: labelsOf(app.metadata.name) },
    intervalSeconds: metrics?.intervalSeconds,
    sources: sourcesFor(checks, metrics),
    analysis: { candidate: podsOf(track), stable: podsOf(pass.ledger.track), checks, minSamples, baseline },
  };
  const identity = [attempt, step.index, traffic, spec.sources, spec.intervalSeconds, checks, minSamples];
  const name = `${app.metadata.name}-analysis-${track}-${step.index + 1}-${digest(identity, 6)}`;
  const annotations = { [Annotation.traceparent]: traceparentOf(app, candidate.revision) };
  const { metadata, ...object } = manifest(cacheMetrics, app.metadata, { name, annotations }, { spec });
  return { ...object, metadata: { ...metadata, labels: { ...metadata.labels, [Label.analysis]: 'true' } } };
}

export function verdictOn(pass: Pass, candidate: Candidate): AnalysisStatus | undefined {
  const object = analysisObject(pass, candidate);
  return object && existing(pass.seen, object)?.analysis;
}

/** Keeps the figures for the next step's ratios and for the revision's history. */
export function keepFigures(pass: Pass, candidate: Candidate): void {
  const analysis = verdictOn(pass, candidate);
  if (!analysis) return;
  candidate.baseline = analysis.figures;
  const figures = analysis.figures.map(({ tallies, ...figure }) => figure);
  amendRecord(pass, candidate.revision, { analysis: { ...analysis, figures } });
}

/** Looked at in every pass, also while the release is paused or waits for something else. */
export function failedAnalysis(pass: Pass, candidate: Candidate): Waiting | undefined {
  const analysis = candidate.step.passed ? undefined : verdictOn(pass, candidate);
  if (analysis?.verdict !== 'Failed') return undefined;
  const failure = { reason: 'AnalysisFailed', message: `the analysis failed: ${analysis.message}` };
  return { ...failure, failure, state: 'Analysing' };
}

/** Undefined if the step has passed. A pass that nobody has confirmed lately is none: the judge may be down. */
export function awaitVerdict(pass: Pass, candidate: Candidate): Waiting | undefined {
  const { spec } = revisionAt(pass, candidate.revision);
  const analysis = verdictOn(pass, candidate);
  const freshFor = (3 * (spec.metrics?.intervalSeconds ?? DEFAULT_INTERVAL_SECONDS) + 10) * 1000;
  const isFresh = analysis?.sampledAt !== undefined && !reached(pass, Date.parse(analysis.sampledAt) + freshFor);
  if (isFresh && analysis.verdict === 'Passed') {
    candidate.step.undecidedSince = undefined;
    return undefined;
  }
  const { noData } = timesOf(spec);
  const waiting: Waiting = { state: 'Analysing', reason: 'Analysing', message: 'the analysis has no verdict yet' };
  // An edit in mid-step may have mended a source, whose counts then start from nothing.
  const since = Math.max((candidate.step.undecidedSince ??= pass.seen.now), pass.ledger.attempt?.startedAt ?? 0);
  if (!reached(pass, since + noData)) return waiting;
  const why = isFresh ? analysis.message : 'cache-metrics is not reporting';
  const failure = { reason: 'NoData', message: `the analysis gave no verdict in ${noData / 1000}s: ${why}` };
  return { ...waiting, ...failure, failure };
}
