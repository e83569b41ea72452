import { cacheMetrics } from '#shared/api/kinds.ts';
import { type Decision, exactly } from '#shared/runtime/decision.ts';
import { statusPatch } from '#shared/runtime/status-patch.ts';
import { announce } from './announce.ts';
import { keepInStep } from './app-object.ts';
import type { Observed } from './observed.ts';
import { statusOf } from './status.ts';

/** At most one write: the object's spec if it is out of step, else its status. A sample or a change wakes it again. */
export function decide(observed: Observed): Decision {
  const { app, object, now } = observed;
  const upkeep = app && keepInStep(app, object);
  if (upkeep) return { writes: [upkeep] };

  const status = object && statusOf(object, observed);
  const patch = status && statusPatch(object.status, status);
  if (!patch) return { writes: [] };
  const { analysis } = status;
  const news = analysis && analysis.verdict !== object.status?.analysis?.verdict;
  return {
    writes: [{ verb: 'patch', resource: cacheMetrics, target: exactly(object), subresource: 'status', patch }],
    ...(news && announce(object, analysis, now)),
  };
}
