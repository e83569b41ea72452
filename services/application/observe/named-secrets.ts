/**
 * The Secrets that apps name. All Secrets are watched by their version alone, and only these are read, beside the queue.
 *
 * An app is not decided while one of its Secrets is unread. That Secret would look missing or unchanged, and the app
 * would generate it again, stamp its pods wrongly, or report a fault that is none.
 */
import type { ApplicationSpec } from '#shared/api/application/types.ts';
import type { Address } from '#shared/kube/client.ts';
import { keyOf, type KubeObject } from '#shared/kube/object.ts';
import { secrets } from '#shared/kube/resources.ts';
import { secretName } from '#shared/manifests/names.ts';
import type { Runtime, Store } from '#shared/runtime/controller.ts';
import { retryDelay } from '../config/delays.ts';
import { FairReads, whyUnread } from '../config/fair-reads.ts';
import { SharedByKey } from '../config/origin.ts';
import { watchVersions } from '../config/versions.ts';
import { type RawSecret, type Secret, secretOf } from './views/secret.ts';

/** Orders the reads and the waits of this process. */
type Moment = number;
let lastMoment: Moment = 0;

interface Use {
  thing: FollowedSecret;
  leave: () => void;
}

export class NamedSecrets {
  readonly #runtime: Pick<Runtime, 'wake'>;
  readonly #versions: Store<KubeObject>;
  readonly #reads: FairReads;
  readonly #inUse = new SharedByKey<FollowedSecret>();
  /** By the app's key, and then by the Secret's name. */
  readonly #uses = new Map<string, Map<string, Use>>();
  readonly #waitingSince = new Map<string, Moment>();

  /** Call it during the service's set-up: it adds a watch. */
  constructor(runtime: Pick<Runtime, 'client' | 'watch' | 'wake'>) {
    this.#runtime = runtime;
    this.#reads = new FairReads(runtime.client);
    const selection = { resource: secrets, fieldSelector: 'type!=helm.sh/release.v1' };
    this.#versions = watchVersions(runtime, selection, this.#inUse);
  }

  /**
   * Those of the specs' Secrets that exist, by name. Undefined while one is being read: the app is woken after that.
   * It throws if one cannot be read, which fails the reconcile as any other fault of the API server does.
   */
  of(app: Address, specs: readonly ApplicationSpec[]): ReadonlyMap<string, Secret> | undefined {
    const key = keyOf(app);
    const names = new Set(specs.flatMap((spec) => (spec.secrets ?? []).map((entry) => secretName(app.name, entry))));
    const since = this.#waitingSince.get(key) ?? ++lastMoment;
    const found = new Map<string, Secret>();
    const unread: FollowedSecret[] = [];
    for (const [name, { thing }] of this.#follow(app, names)) {
      const version = this.#versions.get(keyOf({ namespace: app.namespace, name }))?.metadata.resourceVersion;
      if (version === undefined) continue;
      const reading = thing.at(version, since);
      if (!reading) unread.push(thing);
      else if (reading.secret) found.set(name, reading.secret);
    }
    if (unread.length === 0) {
      this.#waitingSince.delete(key);
      return found;
    }
    this.#waitingSince.set(key, since);
    for (const { failure } of unread) if (failure) throw new Error(failure.message);
    return undefined;
  }

  /** The Application with this `namespace/name` is gone. */
  forget(key: string): void {
    for (const { leave } of this.#uses.get(key)?.values() ?? []) leave();
    this.#uses.delete(key);
    this.#waitingSince.delete(key);
  }

  #follow(app: Address, names: ReadonlySet<string>): ReadonlyMap<string, Use> {
    const key = keyOf(app);
    const earlier = this.#uses.get(key);
    const uses = new Map(names.values().map((name) => [name, earlier?.get(name) ?? this.#join(app, name)]));
    for (const [name, { leave }] of earlier ?? []) if (!names.has(name)) leave();
    if (uses.size > 0) this.#uses.set(key, uses);
    else this.#uses.delete(key);
    return uses;
  }

  #join(app: Address, name: string): Use {
    const key = keyOf(app);
    const address = { namespace: app.namespace, name };
    const get = (): Promise<RawSecret | undefined> => this.#reads.get(secrets, address);
    const wake = (): void => {
      this.#runtime.wake(key);
    };
    return this.#inUse.join(keyOf(address), wake, (wakeAll) => new FollowedSecret(name, get, wakeAll));
  }
}

interface Reading {
  /** Absent if it was deleted before the read. */
  secret?: Secret;
  /** What the watch showed when the read began. The content is at least that new. */
  version: string;
  beganAt: Moment;
}

class FollowedSecret {
  readonly wakeAll: () => void;
  failure?: { message: string; count: number };
  readonly #name: string;
  readonly #get: () => Promise<RawSecret | undefined>;
  #last?: Reading;
  #busy = false;
  #retry?: NodeJS.Timeout;

  constructor(name: string, get: () => Promise<RawSecret | undefined>, wakeAll: () => void) {
    this.#name = name;
    this.#get = get;
    this.wakeAll = wakeAll;
  }

  /**
   * A read that began after the app started to wait will do, even if the Secret has changed again. It shows all of the
   * app's own writes, and a Secret that never rests must not hold the app up for ever.
   */
  at(version: string, waitingSince: Moment): Reading | undefined {
    const last = this.#last;
    if (last?.version === version || last?.secret?.metadata.resourceVersion === version) return last;
    if (!this.#busy) void this.#read(version);
    return last && last.beganAt > waitingSince ? last : undefined;
  }

  stop(): void {
    clearTimeout(this.#retry);
  }

  async #read(version: string): Promise<void> {
    const beganAt = ++lastMoment;
    this.#busy = true;
    try {
      const found = await this.#get();
      this.#last = { secret: found && secretOf(found), version, beganAt };
      this.failure = undefined;
      this.#busy = false;
    } catch (error) {
      const count = (this.failure?.count ?? 0) + 1;
      this.failure = { message: `cannot read the Secret ${this.#name}: ${whyUnread(error)}`, count };
      const retry = (): void => {
        this.#busy = false;
        this.wakeAll();
      };
      this.#retry = setTimeout(retry, retryDelay(count)).unref();
    }
    this.wakeAll();
  }
}
