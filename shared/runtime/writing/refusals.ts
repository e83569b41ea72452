/** The refusals that stand for one key, and when each is to be tried again. */
import { backoff, type Clock } from '../clock.ts';
import type { Millis, Refusal, Refusals, Write } from '../decision.ts';
import { targetOfWrite } from './write.ts';

const RETRY = { first: 1_000, longest: 30_000 };
const PATIENCE: Millis = 20_000;

export class StandingRefusals {
  readonly #clock: Clock;
  readonly #standing = new Map<string, { refusal: Refusal; tries: number; retryAt: Millis }>();
  /** By the id of a write: since when it has failed for a cause that may pass by itself. */
  readonly #failingSince = new Map<string, Millis>();

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get isEmpty(): boolean {
    return this.#standing.size === 0 && this.#failingSince.size === 0;
  }

  /** How long until the first is due. */
  get retryIn(): Millis | undefined {
    if (this.#standing.size === 0) return undefined;
    return Math.min(...this.#standing.values().map(({ retryAt }) => retryAt)) - this.#clock.now();
  }

  all(): Refusals {
    return new Map(this.#standing.entries().map(([id, { refusal }]) => [id, refusal]));
  }

  of({ id }: Write): { refusal: Refusal; isDue: boolean } | undefined {
    const entry = id === undefined ? undefined : this.#standing.get(id);
    return entry && { refusal: entry.refusal, isDue: entry.retryAt <= this.#clock.now() };
  }

  /** Drops those that are no longer asked for. That an object exists is no obstacle to a write over it. */
  keepFor(writes: readonly Write[]): void {
    for (const [id, { refusal }] of this.#standing) {
      const stands = (write: Write): boolean => write.id === id && !(refusal.kind === 'Exists' && targetOfWrite(write));
      if (!writes.some(stands)) this.#standing.delete(id);
    }
    for (const id of this.#failingSince.keys()) {
      if (!writes.some((write) => write.id === id)) this.#failingSince.delete(id);
    }
  }

  /** Notes such a failure. It counts as a refusal only once it has lasted, since a refusal fails whoever waits. */
  isPatientWith({ id = '' }: Write): boolean {
    const since = this.#failingSince.get(id) ?? this.#clock.now();
    this.#failingSince.set(id, since);
    return this.#clock.now() - since < PATIENCE;
  }

  /** True if it tells `decide` something new. */
  record(id: string, refusal: Refusal): boolean {
    const before = this.#standing.get(id);
    const tries = (before?.tries ?? 0) + 1;
    this.#standing.set(id, { refusal, tries, retryAt: this.#clock.now() + backoff(tries, RETRY) });
    return !before || gistOf(before.refusal) !== gistOf(refusal);
  }

  /** True if one stood. */
  lift({ id }: Write): boolean {
    this.#failingSince.delete(id ?? '');
    return id !== undefined && this.#standing.delete(id);
  }
}

function gistOf(refusal: Refusal): string {
  return refusal.kind === 'Exists' ? refusal.object.metadata.resourceVersion : refusal.message;
}
