/** A decision in the making: rules read the snapshot and edit a draft of the ledger. */
import { applications } from '#shared/api/kinds.ts';
import type { Cause, Ledger } from '#shared/api/revision/ledger.ts';
import type { RevisionSpec } from '#shared/api/revision/types.ts';
import { type FinishedSpan, type Millis, type Event, targetOf } from '#shared/runtime/decision.ts';
import { workloadName } from '#shared/manifests/names.ts';
import { openRevision, type ReleasedWorkload, type Revision } from '#shared/manifests/revision.ts';
import type { Child } from '../observe/views/child.ts';
import { childKey, type Observed } from '../observe/observed.ts';

export interface Pass {
  readonly seen: Observed;
  readonly ledger: Ledger;
  /** By number, with the one that this pass creates. */
  readonly revisions: Map<number, RevisionSpec>;
  readonly events: Event[];
  readonly spans: FinishedSpan[];
  wakeAt?: Millis;
}

/** What a release is waiting for. */
export interface Waiting extends Cause {
  state?: 'Paused' | 'AwaitingPromotion' | 'Analysing' | 'Promoting';
  /** Set while it waits for pods, which runs the deadline's clock. Greater is further. */
  progress?: number[];
  /** It will never go on by itself. */
  failure?: Cause;
  /** It will not go on until someone changes the spec or the cluster. */
  stalled?: boolean;
}

/** A rule's answer when it has edited the ledger: the children must be worked out again before it can say more. */
export const MOVED: Waiting = { reason: 'Progressing', message: 'the release has moved on' };

const opened = new WeakMap<Pass, Map<number, Revision>>();

/** For a number from the ledger, all of which exist. */
export function revisionAt(pass: Pass, number: number): Revision {
  const cache = opened.get(pass) ?? new Map<number, Revision>();
  opened.set(pass, cache);
  const stored = pass.revisions.get(number);
  if (stored === undefined) throw new Error(`the ledger names revision ${number}, which does not exist`);
  const revision = cache.get(number) ?? openRevision(stored);
  cache.set(number, revision);
  return revision;
}

export function maybeRevision(pass: Pass, number: number | undefined): Revision | undefined {
  return number !== undefined && pass.revisions.has(number) ? revisionAt(pass, number) : undefined;
}

/** 0 if there is none. */
export function newestNumber({ revisions }: Pick<Pass, 'revisions'>): number {
  return Math.max(0, ...revisions.keys());
}

export interface Running {
  revision: Revision;
  workload: ReleasedWorkload;
}

export function workloadIn(pass: Pass, number: number | undefined, name: string): Running | undefined {
  const revision = maybeRevision(pass, number);
  const workload = revision?.workloads.get(name);
  return revision && workload && { revision, workload };
}

export function runningWorkloads(pass: Pass): Running[] {
  return Object.entries(pass.ledger.running).flatMap(([name, number]) => workloadIn(pass, number, name) ?? []);
}

/** For the main workload: the live track's, unless another is given. */
export function objectOf(pass: Pass, workload: ReleasedWorkload, track = pass.ledger.track): Child | undefined {
  return pass.seen.children.get(childKey(workload.type, workloadName(pass.seen.app.metadata.name, workload, track)));
}

/** Whether that time has come. If not, the app is woken then. */
export function reached(pass: Pass, time: Millis): boolean {
  if (pass.seen.now >= time) return true;
  pass.wakeAt = Math.min(pass.wakeAt ?? time, time);
  return false;
}

export function notify(pass: Pass, type: Event['type'], reason: string, message: string): void {
  pass.events.push({ about: { resource: applications, target: targetOf(pass.seen.app) }, type, reason, message });
}
