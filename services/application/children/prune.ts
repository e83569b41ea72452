/** What becomes of the app's objects that the ledger does not call for. */
import { cacheMetrics } from '#shared/api/kinds.ts';
import { Annotation } from '#shared/api/names.ts';
import * as kinds from '#shared/kube/resources.ts';
import { targetOf, type Write } from '#shared/runtime/decision.ts';
import { WORKLOAD_RESOURCES } from '#shared/manifests/controllers.ts';
import { previewName } from '#shared/manifests/names.ts';
import { CHILD_KINDS } from './kinds.ts';
import { type Child, trackOf } from '../observe/views/child.ts';
import { configIsPending, configNamedBy } from '../revisions/config.ts';
import { isAtWork } from '../release/drivers/job.ts';
import { adoption, claimOn, isUnmanaged } from './ownership.ts';
import type { Pass } from '../release/context.ts';
import { childKey } from '../observe/observed.ts';
import type { ChildPlan } from './child-plan.ts';

export interface Pruning {
  /** These take traffic or a scaler away, which must not wait behind any other write. */
  first: Write[];
  last: Write[];
}

function isUrgent(child: Child): boolean {
  return child.kind === kinds.autoscalers.kind || (child.kind === kinds.ingresses.kind && trackOf(child) !== undefined);
}

function configInUse({ seen: { app }, revisions }: Pass): Set<string> {
  const all = [...revisions.values()].map(({ application, config }) => ({ spec: application, config }));
  return new Set([...all, { spec: app.spec, config: [] }].flatMap((one) => configNamedBy(app.metadata.name, one)));
}

function workloadStays(pass: Pass, child: Child): boolean {
  const { live, attempt, retired, track } = pass.ledger;
  const own = trackOf(child);
  if (own !== undefined && own !== track) return retired.some((one) => one.track === own) || isSelected(pass, own);
  // Removals come last in a release.
  return live === undefined || (attempt !== undefined && attempt.cause !== 'Rollback') || isAtWork(pass.seen, child);
}

/** Only after the ledger was lost can a track that it does not know still have traffic. */
function isSelected({ seen }: Pass, track: string): boolean {
  return [...seen.children.values()].some(
    (child) => trackOf(child) === undefined && Object.values(child.service?.selector ?? {}).includes(track),
  );
}

function stays(pass: Pass, child: Child, isBlocked: boolean, config: () => Set<string>): boolean {
  const { kind, metadata } = child;
  if (isUrgent(child) || kind === cacheMetrics.kind) return false;
  if (kind in WORKLOAD_RESOURCES) return workloadStays(pass, child);
  // A snapshot is stored before its revision, so after a restart only the value that is being read may still want it.
  if (kind === kinds.configMaps.kind) return configIsPending(pass.seen) || config().has(metadata.name);
  if (metadata.name === previewName(pass.seen.app.metadata.name)) return pass.ledger.preview !== undefined;
  // What was to take its place may be the very thing that is refused.
  return isBlocked;
}

export function prune(pass: Pass, wanted: readonly ChildPlan[]): Pruning {
  const { app, children } = pass.seen;
  const pruning: Pruning = { first: [], last: [] };
  if (pass.ledger.accepted === 0) return pruning;
  const keys = new Set(wanted.map(({ key }) => key));
  const isBlocked = wanted.some(({ state }) => state === 'Blocked');
  let named: Set<string> | undefined;
  for (const child of children.values()) {
    const { kind, metadata } = child;
    if (keys.has(childKey(kind, metadata.name)) || metadata.deletionTimestamp || isUnmanaged(child)) continue;
    const [resource, claim] = [CHILD_KINDS.find((one) => one.kind === kind), claimOn(app, child)];
    // Our labels alone prove nothing: users copy them.
    const isOurs = claim === 'Ours' || (claim === 'Orphan' && metadata.annotations?.[Annotation.applied] !== undefined);
    if (!resource || resource === kinds.persistentVolumeClaims || !isOurs) continue;
    if (!stays(pass, child, isBlocked, () => (named ??= configInUse(pass)))) {
      pruning[isUrgent(child) ? 'first' : 'last'].push({ verb: 'delete', resource, target: targetOf(child) });
    } else if (claim === 'Orphan') pruning.last.push(adoption(app, resource, child));
  }
  return pruning;
}
