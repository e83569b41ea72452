/** The ConfigMaps that pods mount: a snapshot for each content of an entry, or one copy that is reloaded in place. */
import type { ConfigEntry } from '#shared/api/application/types.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { manifest } from '#shared/manifests/manifest.ts';
import { Memo } from '#shared/manifests/memo.ts';
import { reloadedConfigName } from '#shared/manifests/names.ts';
import type { Revision } from '#shared/manifests/revision.ts';
import { inlineContent, snapshotObject, snapshotOf } from '#shared/manifests/snapshots.ts';
import type { ConfigContent } from '../config/resolution.ts';
import { childKey, type Observed } from '../observe/observed.ts';
import { apply, hashOf } from './apply.ts';
import type { ChildPlan } from './child-plan.ts';
import { create } from './create.ts';

export function configIsPending({ config }: Observed): boolean {
  return [...config.values()].some(({ state }) => state === 'Pending');
}

/** A value that the centre gave earlier will do only for an entry that has nothing else. */
export function contentOf(observed: Observed, entry: ConfigEntry, hasNothing: boolean): ConfigContent | undefined {
  const resolution = observed.config.get(entry.name);
  if (resolution?.state === 'Resolved') return resolution.content;
  return resolution?.state === 'Failed' && hasNothing ? resolution.cached : undefined;
}

/** What 0.1 made of the entry's document, if that differs. */
export function formerContentOf({ config }: Observed, entry: ConfigEntry): ConfigContent | undefined {
  const resolution = config.get(entry.name);
  return resolution?.state === 'Resolved' ? resolution.formerly : undefined;
}

export function hasReloadedCopy({ app, children }: Observed, entry: ConfigEntry): boolean {
  return children.has(childKey(configMaps.kind, reloadedConfigName(app.metadata.name, entry.name)));
}

/** The snapshots whose content can be had: all of a new revision's, and those that can be repaired. */
export function snapshotChildren(observed: Observed, { spec, config }: Pick<Revision, 'spec' | 'config'>): ChildPlan[] {
  const { metadata } = observed.app;
  return config.flatMap(({ name, snapshot }) => {
    const entry = spec.config?.find((entry) => entry.name === name);
    const exists = observed.children.has(childKey(configMaps.kind, snapshot));
    const sources = entry
      ? [
          contentOf(observed, entry, true),
          formerContentOf(observed, entry),
          !exists && entry.data && inlineContent(entry.data),
        ]
      : [];
    // An entry that was renamed still reads the same content.
    const others = exists ? [] : (observed.app.spec.config ?? []).map((other) => contentOf(observed, other, true));
    const content = [...sources, ...others].find(
      (one) => one && snapshotOf(metadata.name, name, one).snapshot === snapshot,
    );
    if (!content) return [];
    const object = snapshotObject(metadata, snapshot, content);
    return [create(observed, { role: 'input', resource: configMaps, object, version: snapshot })];
  });
}

const reloadedHashes = new Memo<ConfigContent, string>();

/** These follow the spec as it is, whichever revision runs. */
export function reloadedChildren(observed: Observed): ChildPlan[] {
  const { metadata, spec } = observed.app;
  return (spec.config ?? []).flatMap((entry) => {
    const content = entry.onChange === 'Reload' && contentOf(observed, entry, !hasReloadedCopy(observed, entry));
    if (!content) return [];
    const object = manifest(configMaps, metadata, { name: reloadedConfigName(metadata.name, entry.name) }, content);
    const hash = reloadedHashes.of(content, `${metadata.uid} ${object.metadata.name}`, () => hashOf(observed, object));
    return [apply(observed, { role: 'input', resource: configMaps, object, hash })];
  });
}

/** The ConfigMaps that these revisions' pods would mount. */
export function configNamedBy(app: string, { spec, config }: Pick<Revision, 'spec' | 'config'>): string[] {
  const reloaded = (spec.config ?? []).filter(({ onChange }) => onChange === 'Reload');
  return [...config.map(({ snapshot }) => snapshot), ...reloaded.map(({ name }) => reloadedConfigName(app, name))];
}
