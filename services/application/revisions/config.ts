/** From what the resolver has read to the snapshots that a revision names. An error is never a change. */
import type { ConfigEntry } from '#shared/api/application/types.ts';
import type { ConfigSnapshot } from '#shared/api/revision/content.ts';
import { same } from '#shared/kube/json.ts';
import { type Revision, samePods } from '#shared/manifests/revision.ts';
import { snapshotOf } from '#shared/manifests/snapshots.ts';
import { contentOf, formerContentOf, hasReloadedCopy } from '../children/config.ts';
import type { FailureReason } from '../config/resolution.ts';
import type { Blocker, Observed } from '../observe/observed.ts';
import type { Context } from '../release/context.ts';
import { rejectionOf } from '../release/machine.ts';
import type { Rejection } from '../release/state.ts';

export type ConfigChoice = { snapshots: ConfigSnapshot[] } | { lacking: Blocker };

/** These may pass with no edit, such as when a ConfigMap is applied just after its Application. */
const WORTH_WAITING_FOR: readonly FailureReason[] = ['ConfigUnavailable', 'ConfigNotFound'];

function originOf({ configMapRef, source, mountPath }: ConfigEntry): object {
  return { configMapRef, source, asFiles: mountPath !== undefined };
}

/** What the newest revision has for this entry, if it read the same place in the same way. */
function previous(newest: Revision | undefined, entry: ConfigEntry): ConfigSnapshot | undefined {
  const before = newest?.spec.config?.find(({ name }) => name === entry.name);
  if (!before || !same(originOf(before), originOf(entry))) return undefined;
  return newest?.config.find(({ name }) => name === entry.name);
}

function lack(observed: Observed, entry: ConfigEntry): ConfigChoice {
  const resolution = observed.config.get(entry.name);
  if (resolution?.state !== 'Failed') {
    return { lacking: { reason: 'ResolvingConfig', message: `reading config ${entry.name}` } };
  }
  const { reason, message } = resolution;
  return { lacking: { reason, message, stalled: !WORTH_WAITING_FOR.includes(reason) } };
}

/** An upgrade of the operator that reads a document better is no reason to replace pods. */
function waitsForRelease(observed: Observed, entry: ConfigEntry, before: ConfigSnapshot | undefined): boolean {
  if (entry.onChange === 'NextRelease') return true;
  const formerly = formerContentOf(observed, entry);
  return formerly !== undefined && same(snapshotOf(observed.app.metadata.name, entry.name, formerly), before);
}

function choose(observed: Observed, newest: Revision | undefined, releasing: boolean): ConfigChoice {
  const snapshots: ConfigSnapshot[] = [];
  for (const entry of observed.app.spec.config ?? []) {
    // The last snapshot cannot stand in for content that is part of the spec.
    if (entry.data && !contentOf(observed, entry, false)) return lack(observed, entry);
    if (entry.onChange === 'Reload') {
      if (!hasReloadedCopy(observed, entry) && !contentOf(observed, entry, true)) return lack(observed, entry);
      continue;
    }
    const before = previous(newest, entry);
    const content = contentOf(observed, entry, before === undefined);
    const read = content && snapshotOf(observed.app.metadata.name, entry.name, content);
    const snapshot = !releasing && waitsForRelease(observed, entry, before) ? (before ?? read) : (read ?? before);
    if (snapshot === undefined) return lack(observed, entry);
    snapshots.push(snapshot);
  }
  return { snapshots };
}

/** The newest revision with each rejected snapshot exchanged for the one that runs. */
function withoutRejectedConfig({ revisions }: Context, rejection: Rejection, newest: Revision): Revision {
  const rejected = revisions.find(rejection.rejected);
  const restored = revisions.find(rejection.restored);
  const config = newest.config.map((own) => {
    const entry = newest.spec.config?.find(({ name }) => name === own.name);
    if (!entry || previous(rejected, entry)?.snapshot !== own.snapshot) return own;
    return previous(restored, entry) ?? own;
  });
  return { ...newest, config };
}

/** `NextRelease` entries take new content only when pods change anyway. */
export function chooseConfig(context: Context, newest: Revision | undefined): ConfigChoice {
  const { observed } = context;
  const rejection = rejectionOf(context.state);
  const { spec, metadata } = observed.app;
  // Only with an edit that ends the rejection: otherwise the exchange would end it, and an error would be a change.
  if (newest && rejection && !samePods(metadata.name, { spec: newest.spec, config: [] }, { spec, config: [] })) {
    return choose(observed, withoutRejectedConfig(context, rejection, newest), true);
  }
  const choice = choose(observed, newest, false);
  const isHeldBack = spec.config?.some((entry) => waitsForRelease(observed, entry, previous(newest, entry)));
  if (!newest || 'lacking' in choice || !isHeldBack) return choice;
  return samePods(metadata.name, newest, { spec, config: choice.snapshots }) ? choice : choose(observed, newest, true);
}
