/** One child that should exist, and what it takes to get there. */
import type { Cause } from '#shared/api/conditions.ts';
import type { Manifest } from '#shared/kube/object.ts';
import type { Resource } from '#shared/kube/resources.ts';
import { addressOf, type Write } from '#shared/runtime/decision.ts';
import type { Child } from '../observe/views/child.ts';
import { childKey, type Observed } from '../observe/observed.ts';

/** In the order in which they are written. `traffic` is the part of the network that a rollout's steps move. */
export const ROLES = ['input', 'traffic', 'network', 'scale', 'workload', 'analysis'] as const;
export type Role = (typeof ROLES)[number];

export interface Desired {
  role: Role;
  resource: Resource;
  object: Manifest;
}

export interface Outcome {
  /** `Adopting` waits for our pods, which therefore must not wait for it. */
  state: 'Synced' | 'Pending' | 'Blocked' | 'Adopting' | 'Unmanaged';
  writes: Write[];
  /** Makes the app Stalled. */
  problem?: Cause;
  /** How the child differs from the spec, where that is no fault. */
  remark?: string;
  /** What someone else did to the child, which the writes undo. */
  repair?: string;
}

export interface ChildPlan extends Desired, Outcome {
  key: string;
}

export const SYNCED: Outcome = { state: 'Synced', writes: [] };
export const UNMANAGED: Outcome = { state: 'Unmanaged', writes: [] };
export const PENDING: Outcome = { state: 'Pending', writes: [] };

export function keyFor({ kind, metadata }: Manifest): string {
  return childKey(kind, metadata.name);
}

export function existing(observed: Observed, object: Manifest): Child | undefined {
  return observed.children.get(keyFor(object));
}

export function planOf(desired: Desired, outcome: Outcome): ChildPlan {
  return { ...desired, ...outcome, key: keyFor(desired.object) };
}

export function describe({ kind, metadata }: { kind: string; metadata: { name: string } }): string {
  return `${kind} ${metadata.name}`;
}

/** A refusal of a write with no id would fail the reconcile, and so stop the status. */
export function identified(write: Write): Write & { id: string } {
  return { ...write, id: write.id ?? `${write.verb} ${childKey(write.resource.kind, addressOf(write).name)}` };
}

/** The API server's words, if it has refused this write. */
export function refusalOf({ refusals }: Observed, write: Write): Cause | undefined {
  const refusal = refusals.get(identified(write).id);
  if (refusal?.kind !== 'Rejected') return undefined;
  const subject = describe({ kind: write.resource.kind, metadata: addressOf(write) });
  // Some refusals come with a diff of the server's own data structures.
  const words = refusal.message.replace(/\n@@ .*(\n[-+ @].*)*\n?/g, '');
  const what = write.verb === 'delete' ? `to delete ${subject}` : subject;
  return { reason: 'Refused', message: `the API server refuses ${what}: ${words}` };
}

/** A write stays in the outcome even when refused: that keeps the refusal standing, and has it tried again. */
export function unlessRefused(observed: Observed, outcome: Outcome): Outcome {
  if (outcome.problem) return outcome;
  const [problem] = outcome.writes.flatMap((write) => refusalOf(observed, write) ?? []);
  return problem ? { state: 'Blocked', writes: outcome.writes, problem } : outcome;
}

export function writing(observed: Observed, write: Write & { id: string }): Outcome {
  return unlessRefused(observed, { state: 'Pending', writes: [write] });
}

export function nameConflict(object: Manifest, writes: Write[], remedy = 'delete it or choose another name'): Outcome {
  const message = `${describe(object)} exists and is not this Application's: ${remedy}`;
  return { state: 'Blocked', writes, problem: { reason: 'NameConflict', message } };
}

export function kindMissing({ kind, apiVersion }: Resource): Outcome {
  const message = `the cluster has no ${kind} Kind (${apiVersion}): install its CRD`;
  return { state: 'Blocked', writes: [], problem: { reason: 'KindNotInstalled', message } };
}
