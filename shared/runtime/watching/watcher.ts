/** Follows one Kind in one namespace, or in all: a list, then watches from its version, for ever. */
import type { Logger } from 'pino';
import type { KubeClient, Selection } from '#shared/kube/client.ts';
import { hasCode, messageOf } from '#shared/kube/errors.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import type { Resource } from '#shared/kube/resources.ts';
import { backoff, type Clock, pause, withDeadline } from '../clock.ts';
import type { Millis } from '../decision.ts';

export interface WatchContext {
  client: Pick<KubeClient, 'pages' | 'watch'>;
  clock: Clock;
  log: Logger;
  /** The server ends each watch after one to one and a half times this. */
  timeoutSeconds: number;
}

export interface Sink<Raw, T> {
  /** What to keep of an object, if anything. Called as each arrives, so that a whole list is never held untrimmed. */
  keep(object: Raw): T | undefined;
  listed(objects: T[]): void;
  changed(object: Raw, deleted: boolean): void;
}

export interface WatcherOptions<Raw, T> {
  resource: Resource;
  selection: Selection;
  optional?: boolean;
  sink: Sink<Raw, T>;
}

const RETRY = { first: 100, longest: 5_000 };
const LOOK_FOR_KIND_EVERY = 3_000;
/** A watch that ends sooner than this, with no event, is not opened again at once. */
const SHORTEST_WATCH = 900;

export class Watcher<Raw extends KubeObject = KubeObject, T = unknown> {
  /** Every change up to this version has reached the sink. */
  version = '';
  installed = true;
  /** Lists are numbered as they begin. */
  listsBegun = 0;
  lastList = 0;
  lastHeardAt: Millis = 0;
  readonly #context: WatchContext;
  readonly #options: WatcherOptions<Raw, T>;
  #mustList = true;
  #stopped = false;
  #step = new AbortController();
  #interrupted = false;

  constructor(context: WatchContext, options: WatcherOptions<Raw, T>) {
    this.#context = context;
    this.#options = options;
  }

  async run(): Promise<void> {
    const { clock, log } = this.#context;
    let failures = 0;
    while (!this.#stopped) {
      this.#step = new AbortController();
      this.#interrupted = false;
      const began = clock.now();
      const listing = this.#mustList;
      try {
        await (listing ? this.#list() : this.installed ? this.#watch() : this.#lookForKind());
        // A list does not clear the count: one whose watch always fails would be repeated at full speed.
        if (listing || !this.installed) continue;
        failures = clock.now() - began < SHORTEST_WATCH && this.lastHeardAt <= began ? failures + 1 : 0;
      } catch (error) {
        if (this.#wasInterrupted() || this.#noteMissingKind(error)) continue;
        if (isOutOfRange(error)) this.#mustList = true;
        failures = clock.now() - began > RETRY.longest ? 1 : failures + 1;
        const about = { kind: this.#options.resource.kind, namespace: this.#options.selection.namespace, failures };
        // An outage is logged ever less often.
        const level = !hasCode(error, 410) && Number.isInteger(Math.log2(failures)) ? 'warn' : 'debug';
        log[level](about, `cannot watch ${this.#options.resource.plural}, and will try again: ${messageOf(error)}`);
      }
      if (failures === 0 || this.#wasInterrupted()) continue;
      this.#step = new AbortController();
      await pause(clock, backoff(failures, RETRY), this.#step.signal);
    }
  }

  /** Opens a new connection, for one that may have died without a word. */
  reconnect(): void {
    if (!this.#mustList) this.#interrupt();
  }

  /** Makes sure that a list begins after this call. One that is under way is finished first. */
  relist(): void {
    this.reconnect();
    this.#mustList = true;
    this.listsBegun++;
  }

  stop(): void {
    this.#stopped = true;
    this.#interrupt();
  }

  #interrupt(): void {
    this.#interrupted = true;
    this.#step.abort();
  }

  #wasInterrupted(): boolean {
    return this.#interrupted;
  }

  async #list(): Promise<void> {
    const { resource, selection, sink } = this.#options;
    const number = ++this.listsBegun;
    const objects: T[] = [];
    let version = '';
    for await (const page of this.#context.client.pages<Raw>(resource, selection, { signal: this.#step.signal })) {
      objects.push(...page.items.flatMap((item) => sink.keep(item) ?? []));
      version = page.resourceVersion;
      this.lastHeardAt = this.#context.clock.now();
    }
    this.#mustList = number !== this.listsBegun;
    this.version = version;
    this.installed = true;
    this.lastList = number;
    sink.listed(objects);
  }

  /** Bookmarks are no heartbeat, so only a deadline shows a dead connection. */
  #watch(): Promise<void> {
    const { client, clock } = this.#context;
    const { resource, selection, sink } = this.#options;
    const timeoutSeconds = Math.round(this.#context.timeoutSeconds * (1 + Math.random() / 2));
    const follow = async (signal: AbortSignal): Promise<void> => {
      const from = { resourceVersion: this.version, timeoutSeconds, signal };
      for await (const { type, object } of client.watch<Raw>(resource, selection, from)) {
        this.version = object.metadata.resourceVersion;
        this.lastHeardAt = clock.now();
        if (type !== 'BOOKMARK') sink.changed(object, type === 'DELETED');
      }
    };
    return withDeadline(clock, (timeoutSeconds + Math.min(timeoutSeconds, 5)) * 1000, follow, this.#step);
  }

  /** Watching CRDs would take a right to the whole cluster. A watch of the Kind gets 404, and then most likely 410. */
  async #lookForKind(): Promise<void> {
    const { client, clock } = this.#context;
    const { resource, selection } = this.#options;
    await pause(clock, LOOK_FOR_KIND_EVERY, this.#step.signal);
    const open = async (signal: AbortSignal): Promise<void> => {
      const events = client.watch(resource, selection, { resourceVersion: '1', timeoutSeconds: 1, signal });
      await events.next();
      await events.return(undefined);
    };
    await withDeadline(clock, 10_000, open, this.#step);
    this.#mustList = true;
  }

  #noteMissingKind(error: unknown): boolean {
    if (!this.#options.optional || !hasCode(error, 404)) return false;
    if (!this.installed && !this.#mustList) return true;
    this.installed = this.#mustList = false;
    this.lastList = ++this.listsBegun;
    this.#options.sink.listed([]);
    return true;
  }
}

/** The version is older than what the server keeps, or newer than what it has, as after a restore of etcd. */
function isOutOfRange(error: unknown): boolean {
  if (hasCode(error, 410)) return true;
  return hasCode(error, 504) && /too large resource version/i.test(error.message);
}
