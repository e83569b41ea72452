/** One child that should exist, and what it takes to get there. */
import type { Cause } from '#shared/api/conditions.ts';
import type { Manifest } from '#shared/kube/object.ts';
import type { Resource } from '#shared/kube/resources.ts';
import type { Write } from '#shared/runtime/decision.ts';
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

/** The write stays in the outcome even when refused: that keeps the refusal standing, and has it tried again. */
export function writing(observed: Observed, object: Manifest, write: Write & { id: string }): Outcome {
  const refusal = observed.refusals.get(write.id);
  if (refusal?.kind !== 'Rejected') return { state: 'Pending', writes: [write] };
  // Some refusals come with a diff of the server's own data structures.
  const words = refusal.message.replace(/\n@@ .*(\n[-+ @].*)*\n?/g, '');
  const message = `the API server refuses ${describe(object)}: ${words}`;
  return { state: 'Blocked', writes: [write], problem: { reason: 'Refused', message } };
}

export function nameConflict(object: Manifest, writes: Write[], remedy = 'delete it or choose another name'): Outcome {
  const message = `${describe(object)} exists and is not this Application's: ${remedy}`;
  return { state: 'Blocked', writes, problem: { reason: 'NameConflict', message } };
}

export function kindMissing({ kind, apiVersion }: Resource): Outcome {
  const message = `the cluster has no ${kind} Kind (${apiVersion}): install its CRD`;
  return { state: 'Blocked', writes: [], problem: { reason: 'KindNotInstalled', message } };
}
