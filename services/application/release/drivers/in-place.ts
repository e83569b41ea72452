/** Moves one workload to the revision that is being released. */
import { Annotation, MAIN } from '#shared/api/names.ts';
import type { Attempt } from '#shared/api/revision/ledger.ts';
import { deployments } from '#shared/kube/resources.ts';
import { sameTemplate } from '#shared/manifests/revision.ts';
import { type Child, trackOf } from '../../observe/views/child.ts';
import { hasNoOldPods, isWritten, tendedWorkload } from '../../children/health.ts';
import { enterJob, jobHasEntered } from './job.ts';
import { isUnmanaged } from '../../children/ownership.ts';
import { MOVED, type Pass, type Running, type Waiting, workloadIn } from '../context.ts';
import { usesCandidate } from '../plan.ts';
import { describe, existing, type ChildPlan } from '../../children/child-plan.ts';
import { deploymentOf, retiredTwin, startCandidate } from './tracks.ts';

export function hasEntered(pass: Pass, attempt: Attempt, target: Running): boolean {
  const { name, type } = target.workload;
  if (type === 'Job') return jobHasEntered(pass, attempt, target);
  return pass.ledger.running[name] === target.revision.number || (name === MAIN && pass.ledger.candidate !== undefined);
}

function moveInPlace(pass: Pass, attempt: Attempt, { revision, workload: { name, type } }: Running): Waiting {
  const { running, replacing, jobs } = pass.ledger;
  const before = workloadIn(pass, running[name], name);
  if (before?.workload.type === type) replacing[name] ??= before.revision.number;
  else for (const table of [replacing, jobs]) Reflect.deleteProperty(table, name);
  const replacesPods = !before || !sameTemplate(name, before.revision, revision);
  if (replacesPods && !attempt.moved.includes(name)) attempt.moved.push(name);
  running[name] = revision.number;
  return MOVED;
}

function otherTracks({ ledger, seen }: Pass, reused: string | undefined): Child[] {
  const all = [...seen.children.values()].filter(({ kind }) => kind === deployments.kind);
  return all.filter((one) => ![undefined, ledger.track, reused].includes(trackOf(one)));
}

/** Whether earlier tracks must go before a candidate can start. Those that are only being kept are let go. */
function waitsForEarlierTracks(pass: Pass, attempt: Attempt, reused: string | undefined): boolean {
  const { ledger } = pass;
  // A proxy may still send requests to the preview Service, which only a track with pods can take.
  if (attempt.skipSteps) return ledger.preview !== undefined && reused === undefined;
  const others = ledger.retired.filter(({ track }) => track !== reused);
  for (const retired of others) retired.keepUntil = retired.keepUntilLive = undefined;
  return otherTracks(pass, reused).length > 0 || others.length > 0 || ledger.preview !== undefined;
}

function waitingForEarlierTracks(pass: Pass, attempt: Attempt, reused: string | undefined): Waiting {
  const kept = attempt.skipSteps ? undefined : otherTracks(pass, reused).find(isUnmanaged);
  if (!kept) return { reason: 'Draining', message: 'an earlier track of the main workload is draining' };
  const message = `${describe(kept)} must go before a candidate starts, and is unmanaged: remove its annotation ${Annotation.unmanaged}`;
  return { reason: 'Unmanaged', message, stalled: true };
}

function enterMain(pass: Pass, attempt: Attempt, target: Running): Waiting {
  const { ledger } = pass;
  const current = workloadIn(pass, ledger.running[MAIN], MAIN);
  if (!current || sameTemplate(MAIN, current.revision, target.revision)) return moveInPlace(pass, attempt, target);
  const twin = retiredTwin(pass, target.revision);
  const switchesBack = twin !== undefined && attempt.skipSteps === true;
  const serves = (deploymentOf(pass, ledger.track)?.pods?.ready ?? 0) > 0;
  if (!switchesBack && !(serves && usesCandidate(target.revision.spec))) return moveInPlace(pass, attempt, target);

  // A candidate is compared with the live revision, not with an update in place that never finished.
  const live = workloadIn(pass, ledger.live, MAIN);
  if (live && MAIN in ledger.replacing && !sameTemplate(MAIN, current.revision, live.revision)) {
    return moveInPlace(pass, attempt, live);
  }
  const reused =
    switchesBack || (twin?.offAt !== undefined && (twin.keepUntil ?? twin.keepUntilLive)) ? twin : undefined;
  if (waitsForEarlierTracks(pass, attempt, reused?.track)) return waitingForEarlierTracks(pass, attempt, reused?.track);
  startCandidate(pass, attempt, reused);
  return MOVED;
}

export function enter(pass: Pass, attempt: Attempt, target: Running): Waiting {
  if (target.workload.type === 'Job') return enterJob(pass, attempt, target);
  return target.workload.name === MAIN ? enterMain(pass, attempt, target) : moveInPlace(pass, attempt, target);
}

/** Lets go of the revision that a workload ran before, once none of its pods is left. */
export function finishReplacing(pass: Pass, children: ChildPlan[]): void {
  for (const name of Object.keys(pass.ledger.replacing)) {
    const child = tendedWorkload(pass, children, name);
    const pods = child && existing(pass.seen, child.object)?.pods;
    if (!child || (isWritten(child) && (!pods || hasNoOldPods(pods))))
      Reflect.deleteProperty(pass.ledger.replacing, name);
  }
}
