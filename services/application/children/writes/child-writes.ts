/** All the writes to children of one reconcile, in their order. */
import { configMaps, services } from '#shared/kube/resources.ts';
import { addressOf, type Write } from '#shared/runtime/decision.ts';
import { childKey, type Observed } from '../../observe/observed.ts';
import type { Child } from '../../observe/views/child.ts';
import type { Context } from '../../release/context.ts';
import { type ChildPlan, identified, refusalOf, ROLES } from '../child-plan.ts';
import { strandedRunDeletes } from './cron-runs.ts';
import { prune } from '../prune.ts';
import { stuckPodDeletes } from '../stuck-pods.ts';

export interface ChildWrites {
  all: Write[];
  /** Those that belong to no child's plan, so that no plan reports their refusal. */
  unplanned: Write[];
}

function isNeededBy(user: Child, write: Write): boolean {
  if (write.resource === configMaps) return (user.pods ?? user.job ?? user.cronJob) !== undefined;
  const { name } = addressOf(write);
  return write.resource === services && (user.backends ?? []).some(({ service }) => service === name);
}

/** A child that may not be deleted goes on working, so its backends and its config stay with it. */
function sparingWhatIsNeeded(observed: Observed, writes: Write[], deletes: Write[]): Write[] {
  const staying = deletes
    .filter((write) => write.verb === 'delete' && refusalOf(observed, write))
    .flatMap((write) => observed.children.get(childKey(write.resource.kind, addressOf(write).name)) ?? []);
  return writes.filter((write) => write.verb !== 'delete' || !staying.some((user) => isNeededBy(user, write)));
}

export function childWrites(context: Context, children: readonly ChildPlan[]): ChildWrites {
  const { observed } = context;
  const { first, last } = prune(context, children);
  const planned = ROLES.flatMap((role) => children.filter((child) => child.role === role));
  const after = [
    ...stuckPodDeletes(observed, children),
    ...strandedRunDeletes(observed, children),
    ...sparingWhatIsNeeded(observed, last, [...first, ...last]),
  ];
  return {
    all: [...first, ...planned.flatMap(({ writes }) => writes), ...after].map(identified),
    unplanned: [...first, ...after],
  };
}
