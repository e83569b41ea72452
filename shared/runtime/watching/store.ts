/** The last known state of one Kind. Only its watches write to it. */
import { type KubeObject, keyOf } from '#shared/kube/object.ts';
import { isOlderVersion } from '#shared/kube/resource-version.ts';
import type { Resource } from '#shared/kube/resources.ts';
import { type LabelTest, matchesFields, parseLabelSelector } from '#shared/kube/selector.ts';
import { CatchUp } from './catch-up.ts';
import type { Store, WatchOptions } from '../controller.ts';
import type { Target } from '../decision.ts';
import { ObjectIndex } from './object-index.ts';
import { type WatchContext, Watcher } from './watcher.ts';

export interface StoreContext extends WatchContext {
  /** Empty: all of them. */
  namespaces: readonly string[];
  wake(key: string): void;
  onEvent?: (kind: string) => void;
}

interface Feed<Raw extends KubeObject, T> {
  watcher: Watcher<Raw, T>;
  catchUp: CatchUp;
}

const ALL = '';

export class WatchedStore<T extends KubeObject = KubeObject, Raw extends KubeObject = T> implements Store<T> {
  readonly resource: Resource;
  readonly #context: StoreContext;
  readonly #options: WatchOptions<T, Raw>;
  readonly #objects: ObjectIndex<T>;
  readonly #feeds = new Map<string, Feed<Raw, T>>();
  readonly #matchesLabels: LabelTest;
  #announced = { synced: false, installed: true };

  constructor(context: StoreContext, options: WatchOptions<T, Raw>) {
    this.resource = options.resource;
    this.#context = context;
    this.#options = options;
    this.#objects = new ObjectIndex(options.indexes);
    this.#matchesLabels = parseLabelSelector(options.labelSelector ?? '');
    const namespaces = options.namespace === undefined ? context.namespaces : [options.namespace];
    for (const namespace of namespaces.length > 0 ? namespaces : [ALL])
      this.#feeds.set(namespace, this.#feed(namespace));
  }

  get installed(): boolean {
    return this.#feeds.values().every(({ watcher }) => watcher.installed);
  }

  get synced(): boolean {
    return this.#feeds.values().every(({ watcher }) => watcher.lastList > 0);
  }

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  byIndex(index: string, value: string): readonly T[] {
    return this.#objects.byIndex(index, value);
  }

  values(): Iterable<T> {
    return this.#objects.values();
  }

  /** Resolves once the store has synced. */
  async start(): Promise<void> {
    const listed = this.#nextLists();
    for (const { watcher } of this.#feeds.values()) void watcher.run();
    await listed;
  }

  /** Resolves once the store shows all that had happened before this call. */
  async refresh(): Promise<void> {
    const listed = this.#nextLists();
    for (const { watcher } of this.#feeds.values()) watcher.relist();
    await listed;
  }

  stop(): void {
    for (const { watcher, catchUp } of this.#feeds.values()) {
      watcher.stop();
      catchUp.stop();
    }
  }

  /** Whether the watch will report this version of the object: as it is, or as having left the selection. */
  follows(object: KubeObject): boolean {
    if (!this.#feedOf(object.metadata)?.watcher.installed) return false;
    if (this.get(keyOf(object.metadata))) return true;
    return this.#matchesLabels(object.metadata.labels) && matchesFields(this.#options.fieldSelector ?? '', object);
  }

  /** Undefined if the store already shows this version of the object or a later one, or never will. */
  untilShown(object: KubeObject): Promise<void> | undefined {
    const feed = this.#feedOf(object.metadata);
    if (!feed || !this.follows(object)) return undefined;
    const { resourceVersion } = object.metadata;
    return feed.catchUp.until(keyOf(object.metadata), () => !isOlderVersion(feed.watcher.version, resourceVersion));
  }

  /** Until the store no longer shows the object as `stale` describes it. */
  untilNot(target: Target, stale: (stored: T) => boolean): Promise<void> | undefined {
    const key = keyOf(target);
    return this.#feedOf(target)?.catchUp.until(key, () => {
      const stored = this.get(key);
      return stored?.metadata.uid !== target.uid || !stale(stored);
    });
  }

  #feedOf({ namespace }: { namespace: string }): Feed<Raw, T> | undefined {
    return this.#feeds.get(ALL) ?? this.#feeds.get(namespace);
  }

  #nextLists(): Promise<unknown> {
    return Promise.all(this.#feeds.values().map(async ({ catchUp }) => catchUp.until('', () => false)));
  }

  #feed(namespace: string): Feed<Raw, T> {
    const { resource, optional, labelSelector, fieldSelector, metadataOnly } = this.#options;
    const watcher: Watcher<Raw, T> = new Watcher(this.#context, {
      resource,
      optional,
      selection: { namespace: namespace || undefined, labelSelector, fieldSelector, metadataOnly },
      sink: {
        keep: (object) => this.#keep(object),
        listed: (objects) => {
          this.#swapIn(namespace, objects);
          catchUp.listed();
        },
        changed: (object, deleted) => {
          this.#context.onEvent?.(resource.kind);
          const key = keyOf(object.metadata);
          this.#announce(this.#put(key, deleted ? undefined : this.#keep(object)));
          catchUp.changed(key);
        },
      },
    });
    const catchUp = new CatchUp(watcher, this.#context.clock);
    return { watcher, catchUp };
  }

  #keep(object: Raw): T | undefined {
    const { uid, resourceVersion } = object.metadata;
    const stored = this.get(keyOf(object.metadata));
    if (stored?.metadata.resourceVersion === resourceVersion && stored.metadata.uid === uid) return stored;
    const { trim } = this.#options;
    return trim ? this.#contain(object, () => trim(object)) : (withoutManagedFields(object) as T);
  }

  /** No change is announced before all are made, so that `wakes` never reads half a list. */
  #swapIn(namespace: string, objects: T[]): void {
    const listed = new Map<string, T | undefined>();
    for (const { metadata } of this.values()) {
      if (namespace === ALL || metadata.namespace === namespace) listed.set(keyOf(metadata), undefined);
    }
    for (const object of objects) listed.set(keyOf(object.metadata), object);
    const changes = [...listed].map(([key, object]) => this.#put(key, object));
    for (const change of changes) this.#announce(change);
    const before = this.#announced;
    const { synced, installed } = this;
    this.#announced = { synced, installed };
    if (synced !== before.synced) this.#wake(undefined, this.#options.wakesOnSync);
    if (installed !== before.installed) this.#wake(undefined, this.#options.wakesOnInstall);
  }

  #put(key: string, object: T | undefined): [T | undefined, T | undefined] {
    const before = this.get(key);
    if (!object) this.#objects.delete(key);
    else if (object !== before) {
      this.#contain(object, () => {
        this.#objects.set(object);
      });
    }
    return [before, this.get(key)];
  }

  #announce([before, after]: [T | undefined, T | undefined]): void {
    if (before === after) return;
    if (before && after && before.metadata.uid !== after.metadata.uid) {
      this.#announce([before, undefined]);
      this.#announce([undefined, after]);
    } else this.#wake(after ?? before, () => this.#options.wakes?.(before, after) ?? []);
  }

  #wake(cause: KubeObject | undefined, keys?: () => Iterable<string>): void {
    this.#contain(cause, () => {
      for (const key of keys?.() ?? []) this.#context.wake(key);
    });
  }

  /** One object that a service cannot read must not end the watch of all the others. */
  #contain<R>(object: KubeObject | undefined, read: () => R): R | undefined {
    try {
      return read();
    } catch (error) {
      const key = object && keyOf(object.metadata);
      this.#context.log.error({ err: error, key }, `cannot read a ${this.resource.kind}`);
      return undefined;
    }
  }
}

function withoutManagedFields(object: KubeObject): KubeObject {
  const { managedFields, ...metadata } = object.metadata;
  return { ...object, metadata };
}
