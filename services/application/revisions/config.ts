/** From what the resolver has read to the snapshots that a revision names. An error is never a change. */
import type { ConfigEntry } from '#shared/api/application/types.ts';
import type { ConfigSnapshot } from '#shared/api/revision/content.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { same } from '#shared/kube/json.ts';
import { manifest } from '#shared/manifests/manifest.ts';
import { reloadedConfigName } from '#shared/manifests/names.ts';
import { type Revision, samePods } from '#shared/manifests/revision.ts';
import { inlineContent, snapshotObject, snapshotOf } from '#shared/manifests/snapshots.ts';
import type { ConfigContent, FailureReason } from '../config/resolution.ts';
import { apply } from '../children/apply.ts';
import { create } from '../children/create.ts';
import { maybeRevision, type Pass } from '../release/context.ts';
import { childKey, type Blocker, type Observed } from '../observe/observed.ts';
import type { ChildPlan } from '../children/child-plan.ts';

export type ConfigChoice = { snapshots: ConfigSnapshot[] } | { lacking: Blocker };

/** These may pass with no edit, such as when a ConfigMap is applied just after its Application. */
const WORTH_WAITING_FOR: readonly FailureReason[] = ['ConfigUnavailable', 'ConfigNotFound'];

export function configIsPending({ config }: Observed): boolean {
  return [...config.values()].some(({ state }) => state === 'Pending');
}

/** A value that the centre gave earlier will do only for an entry that has nothing else. */
function contentOf(seen: Observed, entry: ConfigEntry, hasNothing: boolean): ConfigContent | undefined {
  const resolution = seen.config.get(entry.name);
  if (resolution?.state === 'Resolved') return resolution.content;
  return resolution?.state === 'Failed' && hasNothing ? resolution.cached : undefined;
}

function originOf({ configMapRef, source, mountPath }: ConfigEntry): object {
  return { configMapRef, source, asFiles: mountPath !== undefined };
}

/** What the newest revision has for this entry, if it read the same place in the same way. */
function previous(newest: Revision | undefined, entry: ConfigEntry): ConfigSnapshot | undefined {
  const before = newest?.spec.config?.find(({ name }) => name === entry.name);
  if (!before || !same(originOf(before), originOf(entry))) return undefined;
  return newest?.config.find(({ name }) => name === entry.name);
}

function hasReloadedCopy({ app, children }: Observed, entry: ConfigEntry): boolean {
  return children.has(childKey(configMaps.kind, reloadedConfigName(app.metadata.name, entry.name)));
}

function lack(seen: Observed, entry: ConfigEntry): ConfigChoice {
  const resolution = seen.config.get(entry.name);
  if (resolution?.state !== 'Failed') {
    return { lacking: { reason: 'ResolvingConfig', message: `reading config ${entry.name}` } };
  }
  const { reason, message } = resolution;
  return { lacking: { reason, message, stalled: !WORTH_WAITING_FOR.includes(reason) } };
}

function choose(seen: Observed, newest: Revision | undefined, releasing: boolean): ConfigChoice {
  const snapshots: ConfigSnapshot[] = [];
  for (const entry of seen.app.spec.config ?? []) {
    // The last snapshot cannot stand in for content that is part of the spec.
    if (entry.data && !contentOf(seen, entry, false)) return lack(seen, entry);
    if (entry.onChange === 'Reload') {
      if (!hasReloadedCopy(seen, entry) && !contentOf(seen, entry, true)) return lack(seen, entry);
      continue;
    }
    const before = previous(newest, entry);
    const content = contentOf(seen, entry, before === undefined);
    const read = content && snapshotOf(seen.app.metadata.name, entry.name, content);
    const snapshot = entry.onChange === 'NextRelease' && !releasing ? (before ?? read) : (read ?? before);
    if (snapshot === undefined) return lack(seen, entry);
    snapshots.push(snapshot);
  }
  return { snapshots };
}

/** During a hold, the newest revision with each rejected snapshot exchanged for the one that runs. */
function withoutRejectedConfig(pass: Pass, newest: Revision): Revision {
  const { hold } = pass.ledger;
  const [rejected, restored] = [maybeRevision(pass, hold?.rejected), maybeRevision(pass, hold?.restored)];
  const config = newest.config.map((own) => {
    const entry = newest.spec.config?.find(({ name }) => name === own.name);
    if (!entry || previous(rejected, entry)?.snapshot !== own.snapshot) return own;
    return previous(restored, entry) ?? own;
  });
  return { ...newest, config };
}

/** `NextRelease` entries take new content only when pods change anyway. */
export function chooseConfig(pass: Pass, newest: Revision | undefined): ConfigChoice {
  const { seen, ledger } = pass;
  const { spec, metadata } = seen.app;
  // Only with an edit that ends the hold: otherwise the exchange would end it, and an error would be a change.
  if (newest && ledger.hold && !samePods(metadata.name, { spec: newest.spec, config: [] }, { spec, config: [] })) {
    return choose(seen, withoutRejectedConfig(pass, newest), true);
  }
  const choice = choose(seen, newest, false);
  if (!newest || 'lacking' in choice || !spec.config?.some(({ onChange }) => onChange === 'NextRelease')) return choice;
  return samePods(metadata.name, newest, { spec, config: choice.snapshots }) ? choice : choose(seen, newest, true);
}

/** The snapshots whose content can be had: all of a new revision's, and those that can be repaired. */
export function snapshotChildren(seen: Observed, { spec, config }: Pick<Revision, 'spec' | 'config'>): ChildPlan[] {
  const { metadata } = seen.app;
  return config.flatMap(({ name, snapshot }) => {
    const entry = spec.config?.find((entry) => entry.name === name);
    const exists = seen.children.has(childKey(configMaps.kind, snapshot));
    const sources = entry ? [contentOf(seen, entry, true), !exists && entry.data && inlineContent(entry.data)] : [];
    const content = sources.find((one) => one && snapshotOf(metadata.name, name, one).snapshot === snapshot);
    if (!content) return [];
    const object = snapshotObject(metadata, snapshot, content);
    return [create(seen, { role: 'input', resource: configMaps, object, version: snapshot })];
  });
}

/** These follow the spec as it is, whichever revision runs. */
export function reloadedChildren(seen: Observed): ChildPlan[] {
  const { metadata, spec } = seen.app;
  return (spec.config ?? []).flatMap((entry) => {
    const content = entry.onChange === 'Reload' && contentOf(seen, entry, !hasReloadedCopy(seen, entry));
    if (!content) return [];
    const object = manifest(configMaps, metadata, { name: reloadedConfigName(metadata.name, entry.name) }, content);
    return [apply(seen, { role: 'input', resource: configMaps, object })];
  });
}

/** The ConfigMaps that these revisions' pods would mount. */
export function configNamedBy(app: string, { spec, config }: Pick<Revision, 'spec' | 'config'>): string[] {
  const reloaded = (spec.config ?? []).filter(({ onChange }) => onChange === 'Reload');
  return [...config.map(({ snapshot }) => snapshot), ...reloaded.map(({ name }) => reloadedConfigName(app, name))];
}
