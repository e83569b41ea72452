/** The six conditions. */
import { type Cause, conditionOf, type Finding, holds, timestampOf } from '#shared/api/conditions.ts';
import { runsToCompletion } from '#shared/manifests/workloads.ts';
import { describe } from '../children/child-plan.ts';
import { causeOf, joinCauses } from '../children/health.ts';
import type { Observed } from '../observe/observed.ts';
import type { Child } from '../observe/views/child.ts';
import { type Context, deploymentOf, objectOf, runningWorkloads, stableWorkload } from '../release/context.ts';
import { cursorOf } from '../release/machine.ts';
import type { Settled } from '../release/next.ts';
import type { Proposal } from '../revisions/propose.ts';
import type { Unready } from './unready.ts';

export const NEVER_LIVE = 'NeverLive';

/** In the order in which the status lists them. */
export type Findings = Record<'ready' | 'available' | 'progressing' | 'degraded' | 'reconciling' | 'stalled', Finding>;

function longRunning(context: Context): (Child | undefined)[] {
  const running = runningWorkloads(context).filter(({ workload }) => !runsToCompletion(workload));
  return running.map(({ workload }) => objectOf(context, workload));
}

function serves(object: Child | undefined): boolean {
  return object?.pods !== undefined && (object.pods.ready > 0 || object.pods.wanted === 0);
}

/** An app with a main workload is up while a track that has traffic is. Any other needs all its workloads. */
function whyUnavailable(context: Context): Cause | undefined {
  const { state } = context;
  if (state.live === undefined) return { reason: NEVER_LIVE, message: 'no revision has been live yet' };
  const { stable, candidate } = state.tracks;
  const tracks = candidate && cursorOf(state)?.traffic?.weight ? [stable, candidate.track] : [stable];
  const isUp = stableWorkload(context)
    ? tracks.some((track) => serves(deploymentOf(context, track)))
    : longRunning(context).every(serves);
  return isUp ? undefined : { reason: 'NoReadyPods', message: 'no pod is ready to serve' };
}

function configTrouble({ app, config }: Observed): Cause | undefined {
  const failures = [...config.values()].filter((resolution) => resolution.state === 'Failed');
  const cause = joinCauses(failures);
  if (!cause) return undefined;
  // The resolver forgets at a restart since when a source has failed, but the last status still says it.
  const known = holds(app, 'Degraded') ? / \(since (\S+)\)$/.exec(conditionOf(app, 'Degraded')?.message ?? '') : null;
  const since = known?.[1] ?? timestampOf(Math.min(...failures.map((failure) => failure.since)));
  return { reason: cause.reason, message: `${cause.message} (since ${since})` };
}

/** The pods that run do not mind, but no new one could start. */
function missingSecrets({ observed: { secret }, revisions, state }: Context): Cause[] {
  const entries = revisions.find(state.live)?.spec.secrets ?? [];
  return entries
    .flatMap(({ secretRef }) => (secret && secretRef && !secret(secretRef.name) ? [secretRef.name] : []))
    .map((name) => ({ reason: 'SecretMissing', message: `Secret ${name} does not exist, so no new pod can start` }));
}

function podTrouble(context: Context): Cause | undefined {
  if (context.state.live === undefined) return undefined;
  const short = longRunning(context).filter((object) => object?.pods && object.pods.available < object.pods.wanted);
  const causes = short.flatMap((object) => (object && causeOf(context.observed, object)) ?? []);
  return joinCauses([...causes, ...missingSecrets(context)]);
}

function whyReady({ context, children }: Settled, { turn }: Proposal): Cause {
  const unmanaged = children.filter(({ state }) => state === 'Unmanaged').map(({ object }) => describe(object));
  const remarks = [
    `revision ${context.state.live ?? 0} is live`,
    ...(unmanaged.length > 0 ? [`left alone as unmanaged: ${unmanaged.join(', ')}`] : []),
    ...(turn === 'Queued' ? ['a change of config waits for other releases to finish'] : []),
  ];
  return { reason: 'Live', message: remarks.join('; ') };
}

function finding(type: string, isTrue: boolean, { reason, message }: Cause): Finding {
  return { type, holds: isTrue, reason, message };
}

/** A condition that is true if there is a cause for it. */
function trueFor(type: string, cause: Cause | undefined): Finding {
  return finding(type, cause !== undefined, cause ?? { reason: `Not${type}`, message: '' });
}

export function findingsOf(settled: Settled, proposal: Proposal, unready: Unready | undefined): Findings {
  const { context } = settled;
  const unavailable = whyUnavailable(context);
  const stall = unready?.stalled ? unready : undefined;
  const work = unready?.stalled ? undefined : unready;
  const trouble = configTrouble(context.observed) ?? podTrouble(context);
  return {
    ready: finding('Ready', !unready, unready ?? whyReady(settled, proposal)),
    available: finding('Available', !unavailable, unavailable ?? { reason: 'Serving', message: '' }),
    progressing: trueFor('Progressing', work?.idle ? undefined : work),
    degraded: trueFor('Degraded', trouble ?? (unavailable ? undefined : stall)),
    reconciling: trueFor('Reconciling', work),
    stalled: trueFor('Stalled', stall),
  };
}
