/** All the stores of a process, and what they have yet to learn of its writes. */
import { type KubeObject, keyOf } from '#shared/kube/object.ts';
import { isOlderVersion } from '#shared/kube/resource-version.ts';
import type { Resource } from '#shared/kube/resources.ts';
import type { Store, WatchOptions } from '../controller.ts';
import type { Target } from '../decision.ts';
import { type StoreContext, WatchedStore } from './store.ts';

/** Something that a store must show before the key that learnt of it is decided again. */
export type Lag = Promise<void>;

type AnyStore = Omit<WatchedStore, 'untilNot'> & {
  untilNot(target: Target, stale: (stored: KubeObject) => boolean): Lag | undefined;
};

export class Stores {
  readonly #context: StoreContext;
  readonly #stores = new Set<AnyStore>();
  #started = false;

  constructor(context: StoreContext) {
    this.#context = context;
  }

  watch<T extends KubeObject, Raw extends KubeObject = T>(options: WatchOptions<T, Raw>): Store<T> {
    const store = new WatchedStore(this.#context, options);
    if (options.signal?.aborted) return store;
    this.#stores.add(store);
    const end = (): void => {
      this.#stores.delete(store);
      store.stop();
    };
    options.signal?.addEventListener('abort', end, { once: true });
    if (this.#started) void store.start();
    return store;
  }

  /** Resolves once every store that exists now has synced. */
  async start(): Promise<void> {
    this.#started = true;
    await Promise.all(this.#stores.values().map((store) => store.start()));
  }

  async refresh(): Promise<void> {
    await Promise.all(this.#stores.values().map((store) => store.refresh()));
  }

  stop(): void {
    this.#started = false;
    for (const store of this.#stores) store.stop();
  }

  /** The Kinds whose first list has not come. */
  unsynced(): string[] {
    return [...this.#stores].filter(({ synced }) => !synced).map(({ resource }) => resource.kind);
  }

  stored(
    kind: Pick<Resource, 'apiVersion' | 'kind'>,
    address: { namespace: string; name: string },
  ): KubeObject | undefined {
    const key = keyOf(address);
    return this.#of(kind).reduce<KubeObject | undefined>((found, store) => found ?? store.get(key), undefined);
  }

  /** Undefined for a Kind that no store watches. */
  resourceOf(kind: Pick<Resource, 'apiVersion' | 'kind'>): Resource | undefined {
    return this.#of(kind)[0]?.resource;
  }

  holdsAnyAt(key: string): boolean {
    return this.#stores.values().some((store) => store.get(key) !== undefined);
  }

  follows(resource: Resource, object: KubeObject): boolean {
    return this.#of(resource).some((store) => store.follows(object));
  }

  untilShown(resource: Resource, object: KubeObject): Lag[] {
    return this.#of(resource).flatMap((store) => store.untilShown(object) ?? []);
  }

  untilDeleted(resource: Resource, target: Target): Lag[] {
    return this.#untilNot(resource, target, ({ metadata }) => metadata.deletionTimestamp === undefined);
  }

  /** The API server has said that the object is no longer the one that the target describes. */
  untilPast(resource: Resource, target: Target): Lag[] {
    const { resourceVersion: seen } = target;
    return this.#untilNot(resource, target, ({ metadata }) => !seen || !isOlderVersion(seen, metadata.resourceVersion));
  }

  #untilNot(resource: Resource, target: Target, stale: (stored: KubeObject) => boolean): Lag[] {
    return this.#of(resource).flatMap((store) => store.untilNot(target, stale) ?? []);
  }

  #of({ apiVersion, kind }: Pick<Resource, 'apiVersion' | 'kind'>): AnyStore[] {
    return [...this.#stores].filter(({ resource }) => resource.kind === kind && resource.apiVersion === apiVersion);
  }
}
