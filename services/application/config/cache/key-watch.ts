/** Repeats a provider's watch or long poll on one key until it has news. */
import { setTimeout as sleep } from 'node:timers/promises';
import { retryDelay } from '../delays.ts';
import type { News, Reading } from '../providers/provider.ts';

export type Wait = (known: Reading, signal: AbortSignal) => Promise<News>;

/** A wait that lasted this long was working, however it ended. */
const HEALTHY_AFTER = 5_000;

export class KeyWatch {
  readonly #wait: Wait;
  readonly #signal: AbortSignal;
  readonly #askForRead: (cursor?: string) => void;
  /** Undefined from when a read is asked for or fails, until one succeeds. */
  #from?: Reading;
  #running = false;
  /** Waits in a row that ended early and led to no new value. They slow the next one down. */
  #strikes = 0;
  #errors = 0;

  constructor(wait: Wait, signal: AbortSignal, askForRead: (cursor?: string) => void) {
    this.#wait = wait;
    this.#signal = signal;
    this.#askForRead = askForRead;
  }

  follow(reading: Reading, isNew: boolean): void {
    this.#from = reading;
    if (isNew) this.#strikes = 0;
    if (!this.#running) void this.#run();
  }

  pause(): void {
    this.#from = undefined;
  }

  async #run(): Promise<void> {
    this.#running = true;
    while (this.#from && !this.#signal.aborted) {
      await this.#waitOnce(this.#from);
      if (this.#strikes > 1) await sleep(retryDelay(this.#strikes - 1), undefined, { ref: false });
    }
    this.#running = false;
  }

  async #waitOnce(from: Reading): Promise<void> {
    const startedAt = performance.now();
    const news = await this.#wait(from, this.#signal).catch(() => undefined);
    if (performance.now() - startedAt > HEALTHY_AFTER) this.#strikes = this.#errors = 0;
    this.#strikes++;
    this.#errors = news ? 0 : this.#errors + 1;
    // A read that ended meanwhile has a later cursor than this wait.
    const cursor = this.#from === from ? news?.cursor : undefined;
    // One read shows whether the centre is down, and renews a token. A watch that stays broken causes no more.
    if (news?.changed || this.#errors === 2) {
      this.#from = undefined;
      this.#askForRead(cursor);
    } else if (cursor !== undefined) this.#from = { ...from, cursor };
  }
}
