/** Whether the spec and the config call for a new revision, and whether it can be made now. */
import { appLabels, Label } from '#shared/api/names.ts';
import type { RevisionSpec } from '#shared/api/revision/types.ts';
import { same } from '#shared/kube/json.ts';
import { digest } from '#shared/manifests/digest.ts';
import { type Revision, revisionSpecOf, sameSpec } from '#shared/manifests/revision.ts';
import { checkSpec } from './check-spec.ts';
import { chooseConfig, configIsPending, snapshotChildren } from './config.ts';
import { maybeRevision, newestNumber, type Pass } from '../release/context.ts';
import type { Blocker } from '../observe/observed.ts';
import type { ChildPlan } from '../children/child-plan.ts';

export interface NewRevision {
  spec: RevisionSpec;
  writeId: string;
}

export interface Intake {
  /** To be created in this pass. With an blocker, the API server has refused it and it is only asked for again. */
  revision?: NewRevision;
  /** Why the spec has no revision yet. */
  blocker?: Blocker;
  /** A change of config alone waits its turn. */
  queued?: boolean;
  /** A change of config alone has been given its turn. */
  admitted?: boolean;
  /** What must exist before the revision does. */
  snapshots: ChildPlan[];
}

const NOTHING: Intake = { snapshots: [] };

export function revisionName(app: string, number: number): string {
  return `${app}-${number}`;
}

export function revisionLabels(app: string): Record<string, string> {
  return { ...appLabels(app), [Label.app]: app };
}

function refusalOf({ seen }: Pass, { spec, writeId }: NewRevision): Blocker | undefined {
  const refusal = seen.refusals.get(writeId);
  const { name: app } = seen.app.metadata;
  const name = `ApplicationRevision ${revisionName(app, spec.revision)}`;
  if (refusal === undefined) return undefined;
  if (refusal.kind === 'Rejected') {
    return { reason: 'Refused', message: `the API server refuses ${name}: ${refusal.message}`, stalled: true };
  }
  if (refusal.object.metadata.labels?.[Label.app] === app)
    return { reason: 'Progressing', message: `creating ${name}` };
  return { reason: 'NameConflict', message: `${name} exists and lacks the label app=${app}`, stalled: true };
}

function propose(pass: Pass, newest: Revision | undefined, config: Revision['config']): Intake {
  const { app } = pass.seen;
  const inputs = { spec: app.spec, config };
  const snapshots = snapshotChildren(pass.seen, inputs);
  const unstored = snapshots.find(({ state }) => state === 'Pending' || state === 'Blocked');
  if (unstored?.problem) return { snapshots, blocker: { ...unstored.problem, stalled: true } };
  if (unstored) return { snapshots, blocker: { reason: 'StoringConfig', message: 'storing the config' } };

  // The status remembers the number of a newest revision that was deleted.
  const number = Math.max(newestNumber(pass), app.status?.latestRevision ?? 0) + 1;
  const earlier = [newest, maybeRevision(pass, pass.ledger.live)].filter((revision) => revision !== undefined);
  const spec = revisionSpecOf(app.metadata.name, number, inputs, earlier);
  const revision = { spec, writeId: `create revision ${number} ${app.metadata.generation ?? 0} ${digest(config)}` };
  return { snapshots, revision, blocker: refusalOf(pass, revision) };
}

export function takeIn(pass: Pass): Intake {
  const { seen } = pass;
  const fault = checkSpec(seen) ?? (seen.dependency?.stalled ? seen.dependency : undefined);
  if (fault) return { ...NOTHING, blocker: fault };

  const newest = maybeRevision(pass, newestNumber(pass));
  const choice = chooseConfig(pass, newest);
  if (newest && sameSpec(newest.spec, seen.app.spec)) {
    const changed = 'snapshots' in choice && !same(choice.snapshots, newest.config);
    if (!changed || configIsPending(seen) || seen.app.spec.paused || seen.dependency) return NOTHING;
    if (!seen.mayReleaseConfig) return { ...NOTHING, queued: true };
    return { ...propose(pass, newest, choice.snapshots), admitted: true };
  }

  if (seen.dependency) return { ...NOTHING, blocker: seen.dependency };
  if ('lacking' in choice) return { ...NOTHING, blocker: choice.lacking };
  // Going ahead would make one revision now and another a moment later.
  if (configIsPending(seen)) return { ...NOTHING, blocker: { reason: 'ResolvingConfig', message: 'reading config' } };
  return propose(pass, newest, choice.snapshots);
}
