/** Opens the ledger, or rebuilds it where someone has deleted or damaged what it rests on. */
import { Annotation, Label, MAIN } from '#shared/api/names.ts';
import { FIRST_TRACK, type Ledger, ledgerOf, newLedger } from '#shared/api/revision/ledger.ts';
import { recordOf } from '#shared/api/revision/record.ts';
import type { ApplicationRevision } from '#shared/api/revision/types.ts';
import { deployments, jobs } from '#shared/kube/resources.ts';
import { type Child, trackOf, workloadOf } from '../observe/views/child.ts';
import { beginAttempt } from './attempt.ts';
import { commandOn } from './commands.ts';
import { claimOn } from '../children/ownership.ts';
import { newestNumber, type Pass } from './context.ts';
import type { Observed } from '../observe/observed.ts';
import { dropCandidate } from './drivers/tracks.ts';

function newestFirst({ revisions }: Observed): ApplicationRevision[] {
  return revisions.toSorted((one, other) => other.spec.revision - one.spec.revision);
}

export function newestStored(seen: Observed): ApplicationRevision | undefined {
  return newestFirst(seen)[0];
}

/** The track that the Services select serves on, and any other drains. */
function tracksAmong(children: Child[]): Pick<Ledger, 'track' | 'retired' | 'preview'> {
  const ofMain = children.filter((child) => workloadOf(child) === MAIN);
  const tracks = ofMain.filter(({ kind }) => kind === deployments.kind).flatMap((child) => trackOf(child) ?? []);
  const services = ofMain.filter(({ service }) => service);
  const selected = services.filter((one) => !trackOf(one)).map(({ service }) => service?.selector[Label.track]);
  const oldest = tracks.toSorted((one, other) => parseInt(one) - parseInt(other))[0];
  const track = tracks.find((one) => selected.includes(one)) ?? oldest ?? FIRST_TRACK;
  const [preview] = services.flatMap((one) => trackOf(one) ?? []).map((track) => ({ track }));
  return { track, retired: tracks.filter((one) => one !== track).map((track) => ({ track })), preview };
}

/** With no revision and no child, this is the ledger of a new app. */
function rebuilt(seen: Observed): Ledger {
  const { uid, resourceVersion } = seen.app.metadata;
  const children = [...seen.children.values()].filter((child) => ['Ours', 'Orphan'].includes(claimOn(seen.app, child)));
  const records = newestFirst(seen).map((revision) => ({ ...recordOf(revision), spec: revision.spec }));
  const live = records.find(({ liveAt, supersededAt }) => liveAt && !supersededAt)?.spec;
  const ledger = newLedger({ seen: { uid, resourceVersion }, ...tracksAmong(children), live: live?.revision });
  ledger.attempts = Math.max(0, ...records.map(({ attempt = 0 }) => attempt));
  ledger.accepted = live?.revision ?? 0;
  for (const { workload } of live?.templates ?? []) ledger.running[workload] = ledger.accepted;
  for (const job of children.filter(({ kind }) => kind === jobs.kind)) {
    const [name, id] = [workloadOf(job), job.metadata.annotations?.[Annotation.run]];
    if (name && id) ledger.jobs[name] = { id, hash: id.replace(/-.*/, '') };
  }
  const failed = records.find(({ rejected, spec }) => rejected && live && spec.revision > live.revision);
  if (failed?.rejected && live) {
    const { reason, message } = failed.rejected;
    ledger.hold = { rejected: failed.spec.revision, restored: live.revision, reason, message };
  }
  return ledger;
}

export function openLedger(seen: Observed): { ledger: Ledger; stored?: Ledger } {
  const newest = newestStored(seen);
  const [ledger, stored] = newest ? [ledgerOf(newest), ledgerOf(newest)] : [];
  return { ledger: ledger ?? rebuilt(seen), stored };
}

/** After a failover, a watch can show an Application as it was before the ledger's last change. */
export function isStale({ app }: Observed, { seen }: Ledger): boolean {
  return seen.uid === app.metadata.uid && Number(app.metadata.resourceVersion) < Number(seen.resourceVersion);
}

/** A command that came with the object, from a manifest or a backup, was meant for another time. */
export function voidFirstCommand(pass: Pass, stored: Ledger | undefined): void {
  const value = commandOn(pass);
  if (stored?.seen.uid === pass.seen.app.metadata.uid || !value || value === pass.ledger.command?.value) return;
  pass.ledger.command = { value, refused: 'a command that is there when the Application is created is void' };
}

/** Retention never removes a revision in use, but a person can. The newest is then released, unless it is held. */
export function forgetDeletedRevisions(pass: Pass): void {
  const { ledger, revisions } = pass;
  const isGone = (number: number | undefined): boolean => number !== undefined && !revisions.has(number);
  const lost = Object.keys(ledger.running).filter((name) => isGone(ledger.running[name]));
  const lostAttempt = isGone(ledger.attempt?.revision);
  for (const name of lost) Reflect.deleteProperty(ledger.running, name);
  for (const [name, number] of Object.entries(ledger.replacing)) {
    if (isGone(number) || lost.includes(name)) Reflect.deleteProperty(ledger.replacing, name);
  }
  if (lostAttempt || lost.includes(MAIN)) dropCandidate(pass);
  for (const retired of ledger.retired) if (isGone(retired.revision)) retired.revision = undefined;
  if (lostAttempt) ledger.attempt = undefined;
  // With no live revision no workload is pruned, so those that were lost track of keep serving.
  if (lost.length > 0 || isGone(ledger.live)) ledger.live = undefined;
  const newest = newestNumber(pass);
  ledger.accepted = Math.max(0, ...[...revisions.keys()].filter((number) => number <= ledger.accepted));
  const isIdle = !ledger.attempt && !ledger.hold && newest > 0 && ledger.accepted === newest;
  if (isIdle && ledger.live !== newest) beginAttempt(pass, newest, 'Retry');
}
