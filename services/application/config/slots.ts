/**
 * Caps how many releases that config alone started run at once, and shares the places between namespaces.
 * The ledgers know which releases run, so this can be rebuilt.
 */
import { type Cancel, type Clock, systemClock } from '#shared/runtime/clock.ts';
import type { Millis } from '#shared/runtime/decision.ts';

/**
 * A person may take days, so a release that is `AwaitingPromotion` leaves its place to other namespaces. It still counts
 * in its own: a change that nobody has approved must not spread to all the apps there.
 */
export type ConfigRelease = 'Running' | 'AwaitingPromotion' | 'Queued';

/** A place is kept this long for the app whose turn it is. One whose reconciles fail would keep it for ever. */
export const OFFER_LASTS: Millis = 10_000;
/** Holds can last for days too, so a namespace that has had no place for this long may get one beyond the cap. */
export const LONGEST_EXCLUSION: Millis = 60_000;

/** One namespace's apps that wait, in order of arrival. */
interface Line {
  keys: Set<string>;
  isOverdue: boolean;
  cancelTimer: Cancel;
}

function namespaceOf(key: string): string {
  return key.slice(0, key.indexOf('/'));
}

export class ConfigSlots {
  readonly #limit: number;
  readonly #wake: (key: string) => void;
  readonly #clock: Clock;
  /** The apps that count against the cap: those that run, and those that have been offered a place. */
  readonly #active = new Set<string>();
  /** By namespace: the same apps, and those that await promotion. */
  readonly #holders = new Map<string, Set<string>>();
  readonly #offers = new Map<string, Cancel>();
  /** By namespace. The one that was served last is at the end. */
  readonly #lines = new Map<string, Line>();

  constructor(limit: number, wake: (key: string) => void, clock: Clock = systemClock) {
    this.#limit = limit;
    this.#wake = wake;
    this.#clock = clock;
  }

  get counts(): { running: number; queued: number } {
    const holders = this.#holders.values().reduce((sum, keys) => sum + keys.size, 0);
    const waiting = this.#lines.values().reduce((sum, { keys }) => sum + keys.size, 0);
    return { running: holders - this.#offers.size, queued: waiting + this.#offers.size };
  }

  /** A place that comes free is offered at once, so one that is still free is one that nobody waits for. */
  admits(key: string): boolean {
    const namespace = namespaceOf(key);
    return this.#holders.get(namespace)?.has(key) === true || this.#hasRoomFor(namespace);
  }

  /** Call it straight after `decide`, before any other app is observed. */
  note(key: string, state: ConfigRelease | undefined): void {
    const heldPlace = this.#giveUpPlace(key);
    if (state === 'Queued') this.#joinLine(key);
    else this.#leaveLine(key);
    if (state === 'Running' || state === 'AwaitingPromotion') this.#hold(key);
    if (state === 'Running') this.#active.add(key);
    if (heldPlace) this.#offerFreePlaces();
  }

  stop(): void {
    for (const cancel of this.#offers.values()) cancel();
    for (const { cancelTimer } of this.#lines.values()) cancelTimer();
  }

  #placesOf(namespace: string): number {
    return this.#holders.get(namespace)?.size ?? 0;
  }

  #hasRoomFor(namespace: string): boolean {
    return this.#active.size < this.#limit && this.#placesOf(namespace) < this.#limit;
  }

  /** Only while some namespace has several places: if each has one, they are shared fairly already. */
  #mayExceedCap(namespace: string, { isOverdue }: Line): boolean {
    if (!isOverdue || this.#placesOf(namespace) > 0) return false;
    return new Set(this.#active.values().map(namespaceOf)).size < this.#limit;
  }

  /** The first in line of the namespace that has the fewest places. */
  #nextInTurn(): string | undefined {
    let next: { places: number; line: Line } | undefined;
    for (const [namespace, line] of this.#lines) {
      const places = this.#placesOf(namespace);
      if (next && next.places <= places) continue;
      if (this.#hasRoomFor(namespace) || this.#mayExceedCap(namespace, line)) next = { places, line };
    }
    return next?.line.keys.values().next().value;
  }

  #offerFreePlaces(): void {
    for (let key = this.#nextInTurn(); key !== undefined; key = this.#nextInTurn()) this.#offer(key);
  }

  #offer(key: string): void {
    this.#leaveLine(key);
    this.#sendToBack(namespaceOf(key));
    this.#hold(key);
    this.#active.add(key);
    const withdraw = (): void => {
      this.note(key, undefined);
      this.#wake(key);
    };
    this.#offers.set(key, this.#clock.after(OFFER_LASTS, withdraw));
    this.#wake(key);
  }

  #hold(key: string): void {
    const namespace = namespaceOf(key);
    this.#holders.set(namespace, (this.#holders.get(namespace) ?? new Set<string>()).add(key));
  }

  /** False if it had none. */
  #giveUpPlace(key: string): boolean {
    const holders = this.#holders.get(namespaceOf(key));
    if (!holders?.delete(key)) return false;
    if (holders.size === 0) this.#holders.delete(namespaceOf(key));
    this.#active.delete(key);
    this.#offers.get(key)?.();
    this.#offers.delete(key);
    return true;
  }

  #joinLine(key: string): void {
    const namespace = namespaceOf(key);
    const line = this.#lines.get(namespace) ?? this.#newLine(new Set());
    line.keys.add(key);
    this.#lines.set(namespace, line);
  }

  #leaveLine(key: string): void {
    const line = this.#lines.get(namespaceOf(key));
    if (!line?.keys.delete(key) || line.keys.size > 0) return;
    line.cancelTimer();
    this.#lines.delete(namespaceOf(key));
  }

  #sendToBack(namespace: string): void {
    const line = this.#lines.get(namespace);
    if (!line) return;
    line.cancelTimer();
    this.#lines.delete(namespace);
    this.#lines.set(namespace, this.#newLine(line.keys));
  }

  #newLine(keys: Set<string>): Line {
    const cancelTimer = this.#clock.after(LONGEST_EXCLUSION, () => {
      line.isOverdue = true;
      this.#offerFreePlaces();
    });
    const line: Line = { keys, isOverdue: false, cancelTimer };
    return line;
  }
}
