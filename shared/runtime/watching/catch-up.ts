/** Waits for one watch to show what is known to have happened, and revives the watch if it stays silent. */
import type { Cancel, Clock } from '../clock.ts';
import type { Millis } from '../decision.ts';
import type { Watcher } from './watcher.ts';

type Feed = Pick<Watcher, 'listsBegun' | 'lastList' | 'lastHeardAt' | 'reconnect' | 'relist'>;

interface Waiter {
  shown: () => boolean;
  /** Any later list shows it, whatever `shown` says. */
  afterList: number;
  since: Millis;
  resolve: () => void;
}

/** A watch that owes an event gets this long before a new connection, and as long again before a new list. */
export const PATIENCE = 3_000;
/** A watch that is heard from is only behind, and a list would add to the load. */
const PATIENCE_WHILE_HEARD = 60_000;

export class CatchUp {
  readonly #feed: Feed;
  readonly #clock: Clock;
  readonly #waiters = new Map<string, Waiter[]>();
  #cancelCheck?: Cancel;
  #reconnectedAt = -Infinity;

  constructor(feed: Feed, clock: Clock) {
    this.#feed = feed;
    this.#clock = clock;
  }

  /** Undefined if there is nothing to wait for. `shown` is asked again at each change of the object with that key. */
  until(key: string, shown: () => boolean): Promise<void> | undefined {
    if (shown()) return undefined;
    return new Promise((resolve) => {
      const waiter = { shown, afterList: this.#feed.listsBegun, since: this.#clock.now(), resolve };
      this.#waiters.set(key, [...(this.#waiters.get(key) ?? []), waiter]);
      this.#checkLater();
    });
  }

  changed(key: string): void {
    const waiters = this.#waiters.get(key);
    if (!waiters) return;
    const left = waiters.filter(({ shown, afterList, resolve }) => {
      if (this.#feed.lastList <= afterList && !shown()) return true;
      resolve();
      return false;
    });
    if (left.length > 0) this.#waiters.set(key, left);
    else this.#waiters.delete(key);
  }

  listed(): void {
    for (const key of [...this.#waiters.keys()]) this.changed(key);
  }

  /** The watch has ended, so nobody waits for it any longer. */
  stop(): void {
    this.#cancelCheck?.();
    for (const waiters of this.#waiters.values()) for (const { resolve } of waiters) resolve();
    this.#waiters.clear();
  }

  #checkLater(): void {
    this.#cancelCheck ??= this.#clock.after(PATIENCE, () => {
      this.#cancelCheck = undefined;
      this.listed();
      if (this.#waiters.size === 0) return;
      this.#revive();
      this.#checkLater();
    });
  }

  #revive(): void {
    const feed = this.#feed;
    const now = this.#clock.now();
    let since = now;
    for (const [oldest] of this.#waiters.values()) since = Math.min(since, oldest?.since ?? now);
    const silent = now - Math.max(since, feed.lastHeardAt) >= PATIENCE;
    const listIsUnderWay = feed.listsBegun > feed.lastList;
    if (listIsUnderWay || (!silent && now - since < PATIENCE_WHILE_HEARD)) return;
    if (silent && this.#reconnectedAt < since) {
      this.#reconnectedAt = now;
      feed.reconnect();
    } else feed.relist();
  }
}
