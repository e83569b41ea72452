/** The main workload's Deployments: how a candidate comes, takes over and goes. */
import { MAIN } from '#shared/api/names.ts';
import type { Attempt, Candidate, RetiredTrack } from '#shared/api/revision/ledger.ts';
import { deployments } from '#shared/kube/resources.ts';
import { trackName } from '#shared/manifests/names.ts';
import { type Revision, sameTemplate } from '#shared/manifests/revision.ts';
import type { Child } from '../../observe/views/child.ts';
import { type Pass, revisionAt } from '../context.ts';
import { placeAmong, routingOf, stepsOf, timesOf } from '../plan.ts';
import { liveSize, plannedSteps } from './sizes.ts';
import { childKey } from '../../observe/observed.ts';

export function deploymentOf({ seen }: Pass, track: string): Child | undefined {
  return seen.children.get(childKey(deployments.kind, trackName(seen.app.metadata.name, track)));
}

/** A track that is still there and already runs this revision's pods. */
export function retiredTwin(pass: Pass, target: Revision): RetiredTrack | undefined {
  return pass.ledger.retired.find(
    ({ track, revision }) =>
      revision && deploymentOf(pass, track) && sameTemplate(MAIN, revisionAt(pass, revision), target),
  );
}

export function startCandidate(pass: Pass, attempt: Attempt, twin: RetiredTrack | undefined): void {
  const { ledger, seen } = pass;
  const own = String(attempt.revision);
  const isTaken = own === ledger.track || deploymentOf(pass, own) !== undefined;
  ledger.retired = ledger.retired.filter((retired) => retired !== twin);
  ledger.preview = undefined;
  ledger.candidate = {
    track: twin?.track ?? (isTaken ? `${own}-${attempt.id}` : own),
    revision: attempt.revision,
    attempt: attempt.id,
    routing: attempt.skipSteps ? 'Switch' : routingOf(seen.app.metadata, revisionAt(pass, attempt.revision).spec),
    floor: liveSize(pass),
    step: { index: 0, startedAt: seen.now },
  };
}

/** Hands the candidate to a later revision with the same pods, and perhaps with other steps. */
export function carryCandidate(pass: Pass, candidate: Candidate, target: Revision): void {
  const current = plannedSteps(pass, candidate)[candidate.step.index];
  const index = current ? placeAmong(stepsOf(target.spec), current, candidate.step.index) : candidate.step.index;
  if (index !== candidate.step.index) candidate.step = { index, startedAt: pass.seen.now };
  candidate.revision = target.number;
}

/** The live track has kept its full size, so all traffic can go back to it at once. */
export function dropCandidate({ ledger }: Pass): void {
  if (!ledger.candidate) return;
  const { track, revision } = ledger.candidate;
  ledger.retired.push({ track, revision });
  ledger.preview = { track };
  ledger.candidate = undefined;
}

/** The old track stays until the revision is Live: another workload may yet fail it. */
export function promoteCandidate(pass: Pass, attempt: Attempt, candidate: Candidate): void {
  const { ledger, seen } = pass;
  const { spec } = revisionAt(pass, candidate.revision);
  // With an analysis, the delay has already been spent as a step.
  const lingers = spec.rolloutStrategy === 'BlueGreen' && !spec.rolloutConfig?.analysis && attempt.cause !== 'Rollback';
  ledger.retired.push({
    track: ledger.track,
    revision: ledger.running[MAIN] ?? candidate.revision,
    keepUntil: lingers ? seen.now + timesOf(spec).keep : undefined,
    keepUntilLive: true,
  });
  ledger.track = candidate.track;
  ledger.running[MAIN] = candidate.revision;
  Reflect.deleteProperty(ledger.replacing, MAIN);
  ledger.preview = { track: candidate.track };
  ledger.candidate = undefined;
}
