/** Caps how many releases that config alone started run at once. The ledgers know which do, so this can be rebuilt. */
import type { ApplicationDecision } from '../decide.ts';

export class ConfigSlots {
  readonly #limit: number;
  readonly #wake: (key: string) => void;
  readonly #running = new Set<string>();
  /** In order of arrival. */
  readonly #queued = new Set<string>();

  constructor(limit: number, wake: (key: string) => void) {
    this.#limit = limit;
    this.#wake = wake;
  }

  get counts(): { running: number; queued: number } {
    return { running: this.#running.size, queued: this.#queued.size };
  }

  admits(key: string): boolean {
    return this.#running.has(key) || this.#running.size < this.#limit;
  }

  /** Call it straight after `decide`, before any other app is observed. */
  note(key: string, state: ApplicationDecision['configRelease']): void {
    const wasKnown = this.#running.delete(key) || this.#queued.has(key);
    if (state === 'Running') this.#running.add(key);
    if (state === 'Queued') this.#queued.add(key);
    else this.#queued.delete(key);
    if (!wasKnown) return;
    for (const next of this.#queued.values().take(Math.max(0, this.#limit - this.#running.size))) this.#wake(next);
  }
}
