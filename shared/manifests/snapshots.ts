/** Config as it is stored: an immutable ConfigMap named for its content. */
import type { ConfigSnapshot } from '#shared/api/revision/content.ts';
import type { Manifest, StringMap } from '#shared/kube/object.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { digest } from './digest.ts';
import { type AppName, manifest } from './manifest.ts';

/** Ready to be stored in a ConfigMap: file names if the entry has a `mountPath`, else variable names. */
export interface ConfigContent {
  data: StringMap;
  binaryData?: StringMap;
}

/** Content can be a megabyte, and is the same object in each reconcile. */
const digests = new WeakMap<ConfigContent, Record<string, string>>();

function keyDigests(content: ConfigContent): Record<string, string> {
  let keys = digests.get(content);
  if (keys === undefined) {
    const text = Object.entries(content.data).map(([key, value]) => [key, digest(value, 16)] as const);
    const binary = Object.entries(content.binaryData ?? {}).map(([key, value]) => [key, digest([value], 16)] as const);
    keys = Object.fromEntries([...text, ...binary]);
    digests.set(content, keys);
  }
  return keys;
}

export function snapshotOf(app: string, entry: string, content: ConfigContent): ConfigSnapshot {
  const keys = keyDigests(content);
  return { name: entry, snapshot: `${app}-config-${digest(keys)}`, keys };
}

export function snapshotObject(app: AppName, name: string, content: ConfigContent): Manifest {
  return manifest(configMaps, app, { name }, { immutable: true, ...content });
}

export function inlineContent(data: Record<string, string | number>): ConfigContent {
  return { data: Object.fromEntries(Object.entries(data).map(([key, value]) => [key, String(value)])) };
}
