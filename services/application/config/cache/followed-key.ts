/** Keeps one key of a centre up to date: by watch, by hint and by slow poll, with one read in flight. */
import { causeOf } from '#shared/outside/outside-error.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { jittered, retryDelay } from '../delays.ts';
import { isSameValue, type Reading } from '../providers/provider.ts';
import { KeyWatch, type Wait } from './key-watch.ts';

/** What is known of a key. A new object means that the apps have something to learn. */
export type KeyState =
  | { kind: 'Unread' }
  | { kind: 'Present'; reading: Reading & { value: Buffer } }
  | { kind: 'Absent'; since: Millis }
  | { kind: 'Unreadable'; since: Millis; cause: string; cached: Reading };

/** A reading, and when the centre gave it. */
export interface Remembered {
  reading: Reading;
  at: Millis;
}

export interface KeyAccess {
  ttl: Millis;
  /** What an earlier process read. It may be older than what the apps run, so only the centre can confirm it. */
  recall(): Promise<Reading | undefined>;
  read(known: Reading, signal: AbortSignal): Promise<Reading>;
  wait?: Wait;
  /** The state is a new one. */
  changed(): void;
  /** Nobody uses the key any more. */
  released(last: Remembered): void;
}

/** However fast the news comes. */
const MIN_READ_INTERVAL = 250;
/** An absence that is in doubt is believed at this many reads in a row, which take about 8 seconds. */
const READS_TO_BELIEVE = 5;

export class FollowedKey {
  state: KeyState = { kind: 'Unread' };
  readonly #access: KeyAccess;
  readonly #stopped = new AbortController();
  readonly #watch?: KeyWatch;
  #known?: Reading;
  #confirmedAt = 0;
  #failures = 0;
  /** The key had a value and now has none, which may as well be a fault of the centre. */
  #misses = 0;
  #doubts = 0;
  #failingSince = 0;
  #startedAt = -Infinity;
  #busy = false;
  #hinted = false;
  #timer?: NodeJS.Timeout;

  constructor(access: KeyAccess, remembered?: Remembered) {
    this.#access = access;
    this.#watch =
      access.wait &&
      new KeyWatch(access.wait, this.#stopped.signal, (cursor) => {
        if (cursor !== undefined) this.#known = { ...this.#known, cursor };
        this.hint();
      });
    if (remembered) {
      this.#accept(remembered);
      this.#readIn(remembered.at + jittered(access.ttl) - Date.now());
    } else void this.#read();
  }

  /** A read that is under way may have missed the change, so another follows it. */
  hint(): void {
    if (this.#hinted) return;
    this.#hinted = true;
    if (!this.#busy) this.#readIn(0);
  }

  stop(): void {
    this.#stopped.abort();
    clearTimeout(this.#timer);
    // A value that is in doubt is not handed to the next user.
    if (this.#known && this.#confirmedAt > 0 && this.#failures === 0 && !this.#hinted && !this.#busy) {
      this.#access.released({ reading: this.#known, at: this.#confirmedAt });
    }
  }

  #readIn(delay: Millis): void {
    clearTimeout(this.#timer);
    if (this.#stopped.signal.aborted) return;
    const earliest = this.#startedAt + MIN_READ_INTERVAL - performance.now();
    this.#timer = setTimeout(() => void this.#read(), Math.max(delay, earliest, 0)).unref();
  }

  async #read(): Promise<void> {
    this.#busy = true;
    this.#hinted = false;
    this.#startedAt = performance.now();
    const before = this.state;
    try {
      this.#known ??= (await this.#access.recall()) ?? {};
      const reading = await this.#access.read(this.#known, this.#stopped.signal);
      this.#doubts = reading.doubt ? this.#doubts + 1 : 0;
      if (reading.doubt && this.#doubts < READS_TO_BELIEVE) this.#fail(reading.doubt);
      else this.#accept({ reading, at: Date.now() });
    } catch (error) {
      this.#fail(causeOf(error));
    }
    this.#busy = false;
    this.#readIn(this.#nextRead());
    if (this.state !== before) this.#access.changed();
  }

  #nextRead(): Millis {
    if (this.#hinted) return 0;
    const troubles = this.#failures + this.#misses;
    return troubles > 0 ? retryDelay(troubles, this.#access.ttl) : jittered(this.#access.ttl);
  }

  #accept({ reading, at }: Remembered): void {
    const { state } = this;
    const { value } = reading;
    const isNew = !isSameValue(this.#known ?? {}, reading);
    this.#misses = !value && (isNew || this.#misses > 0) ? this.#misses + 1 : 0;
    this.#known = reading;
    this.#confirmedAt = at;
    this.#failures = 0;
    if (value && (isNew || state.kind !== 'Present')) this.state = { kind: 'Present', reading: { ...reading, value } };
    if (!value && state.kind !== 'Absent') this.state = { kind: 'Absent', since: at };
    this.#watch?.follow(reading, isNew);
  }

  #fail(cause: string): void {
    if (this.#failures++ === 0) this.#failingSince = Date.now();
    this.#watch?.pause();
    // One lost request is not worth a status write to every app that shares the key.
    if (this.#failures === 1 && this.state.kind !== 'Unread') return;
    if (this.state.kind === 'Unreadable' && this.state.cause === cause) return;
    this.state = { kind: 'Unreadable', since: this.#failingSince, cause, cached: this.#known ?? {} };
  }
}
