/** One release is one trace. Its ids come from stored facts, so every replica and restart agrees on them. */
import type { Attempt, Ledger } from '#shared/api/revision/ledger.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import type { Attributes, Millis } from '#shared/runtime/decision.ts';
import { digest } from '#shared/manifests/digest.ts';
import { maybeRevision, type Pass } from '../release/context.ts';

/** With no `span`: the root of the revision's trace. */
export function traceparentOf({ metadata }: KubeObject, revision: number, ...span: (string | number)[]): string {
  return `00-${digest([metadata.uid, revision], 32)}-${digest([metadata.uid, revision, 'span', ...span], 16)}-01`;
}

/** A rollback belongs to the release that it undoes. */
export function tracedRevision({ attempt, hold, accepted }: Ledger): number {
  return hold?.rejected ?? attempt?.revision ?? accepted;
}

export function releaseAttributes(pass: Pass, revision: number): Attributes {
  const { name, namespace } = pass.seen.app.metadata;
  return {
    'k8s.namespace.name': namespace,
    'application.name': name,
    'application.revision': revision,
    'rollout.strategy': maybeRevision(pass, revision)?.spec.rolloutStrategy ?? 'RollingUpdate',
  };
}

/** Call it before the ledger forgets the attempt. */
export function traceAttempt(pass: Pass, attempt: Attempt, outcome: string, error?: string): void {
  const { app, now } = pass.seen;
  const traced = tracedRevision(pass.ledger);
  const root = traceparentOf(app, traced);
  const identity =
    attempt.cause === 'Spec' || attempt.cause === 'Config'
      ? { name: 'release', traceparent: root }
      : { name: attempt.cause.toLowerCase(), traceparent: traceparentOf(app, traced, attempt.id), parent: root };
  const attributes = { ...releaseAttributes(pass, attempt.revision), 'rollout.cause': attempt.cause };
  const times = { start: attempt.startedAt, end: now };
  pass.spans.push({ ...identity, ...times, error, attributes: { ...attributes, 'rollout.state': outcome } });
}

export function traceStep(
  pass: Pass,
  attempt: Attempt,
  step: { index: number; startedAt: Millis },
  weight: number,
): void {
  const { app, now } = pass.seen;
  const traced = tracedRevision(pass.ledger);
  pass.spans.push({
    ...{ name: 'step', start: step.startedAt, end: now, parent: traceparentOf(app, traced) },
    traceparent: traceparentOf(app, traced, attempt.id, step.index),
    attributes: {
      ...releaseAttributes(pass, attempt.revision),
      'rollout.step': step.index + 1,
      'rollout.weight': weight,
    },
  });
}
