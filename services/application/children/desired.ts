/** Every child that the ledger calls for. */
import { revisionsInUse } from '#shared/api/revision/ledger.ts';
import { reloadedChildren, snapshotChildren } from '../revisions/config.ts';
import { networkChildren } from './network.ts';
import { maybeRevision, type Pass } from '../release/context.ts';
import { storedChildren } from './storage.ts';
import type { ChildPlan } from './child-plan.ts';
import { workloadChildren } from './workloads.ts';

/** `prepared` holds the snapshots of a revision that is yet to be made. */
export function childrenOf(pass: Pass, prepared: readonly ChildPlan[]): ChildPlan[] {
  const { seen, ledger } = pass;
  const accepted = maybeRevision(pass, ledger.accepted);
  const inUse = [...revisionsInUse(ledger)].flatMap((number) => maybeRevision(pass, number) ?? []);
  const snapshots = [...prepared, ...inUse.flatMap((revision) => snapshotChildren(seen, revision))];
  const distinct = [...new Map(snapshots.map((snapshot) => [snapshot.key, snapshot])).values()];
  if (!accepted) return distinct;
  return [
    ...distinct,
    ...reloadedChildren(seen),
    ...storedChildren(seen, accepted.spec),
    ...networkChildren(pass, accepted.spec),
    ...workloadChildren(pass),
  ];
}
