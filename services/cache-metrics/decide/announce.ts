/** A change of verdict is a span in the release's trace, and a failure is also an Event. */
import { createHash } from 'node:crypto';
import type { AnalysisStatus, CacheMetrics } from '#shared/api/cache-metrics/types.ts';
import { cacheMetrics } from '#shared/api/kinds.ts';
import { Annotation, Label } from '#shared/api/names.ts';
import { type Decision, type Millis, targetOf } from '#shared/runtime/decision.ts';

export function announce(object: CacheMetrics, analysis: AnalysisStatus, now: Millis): Omit<Decision, 'writes'> {
  const { verdict, message } = analysis;
  const { namespace, name, uid, resourceVersion, labels, annotations, creationTimestamp = '' } = object.metadata;
  const failed = verdict === 'Failed';
  const about = { resource: cacheMetrics, target: targetOf(object) };
  const events = failed ? [{ about, type: 'Warning', reason: 'AnalysisFailed', message } as const] : [];

  const parent = annotations?.[Annotation.traceparent];
  const [, traceId, flags] = /^00-([\da-f]{32})-[\da-f]{16}-([\da-f]{2})$/.exec(parent ?? '') ?? [];
  if (!traceId || !flags) return { events };
  const attributes = { 'k8s.namespace.name': namespace, 'application.name': labels?.[Label.name] ?? name };
  const spanId = createHash('sha256').update(`${uid}/${resourceVersion}`).digest('hex').slice(0, 16);
  const span = {
    traceparent: `00-${traceId}-${spanId}-${flags}`,
    parent,
    name: 'analysis',
    start: Math.min(now, Date.parse(creationTimestamp)),
    end: now,
    error: failed ? message : undefined,
    attributes: { ...attributes, 'analysis.name': name, 'analysis.verdict': verdict, 'analysis.message': message },
  };
  return { events, trace: { parent, attributes }, spans: verdict === 'Pending' ? [] : [span] };
}
