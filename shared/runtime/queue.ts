/** Keys that need a reconcile, and the workers that run them. */
import { atMost, backoff, type Cancel, type Clock, LONGEST_DELAY, withDeadline } from './clock.ts';
import type { Millis } from './decision.ts';

/** `backlog` is for keys that may well need nothing, such as those of the first list. */
export type Rank = 'event' | 'backlog';

export interface ReconcileResult {
  failed?: boolean;
  /** When to run again if no event comes first. */
  againIn?: Millis;
  /** The key does not run again before this resolves. It holds no worker meanwhile. */
  heldUntil?: Promise<unknown>;
}

export interface QueueObserver {
  added(): void;
  started(waited: Millis): void;
  finished(took: Millis): void;
  retried(): void;
}

export interface QueueOptions {
  clock: Clock;
  workers: number;
  run(key: string, signal: AbortSignal): Promise<ReconcileResult>;
  observer?: QueueObserver;
}

const RETRY = { first: 5, longest: 60_000 };
const SMALL_BACKLOG = 1_000;
/** An event's reconcile needs a turn for each answer, and would wait behind a reconcile of the backlog every time. */
export const BACKLOG_PAUSE = 25;
/** A reconcile that takes longer waits for something else, and gains nothing from the pauses. */
export const URGENT_FOR = 250;
export const RECONCILE_LIMIT = 120_000;

export class Queue {
  readonly #options: QueueOptions;
  /** Each key with the time at which it fell due, oldest first. */
  readonly #due = { event: new Map<string, Millis>(), backlog: new Map<string, Millis>() };
  readonly #deadlines = new Map<string, { at: Millis; cancel: Cancel }>();
  /** Keys that run or wait for the stores, with the rank of the one more run that they are owed. */
  readonly #busy = new Map<string, Rank | undefined>();
  readonly #failures = new Map<string, number>();
  readonly #reconciles = new Map<AbortController, Promise<void>>();
  #state: 'new' | 'running' | 'stopped' = 'new';
  #turnAsked = false;
  /** When each reconcile that an event started began. */
  readonly #eventReconciles = new Map<AbortController, Millis>();
  /** While one of those is young, the backlog starts one reconcile for each pause. */
  #endPause?: Cancel;
  #pruneAt = SMALL_BACKLOG;

  constructor(options: QueueOptions) {
    this.#options = options;
  }

  get depth(): number {
    return this.#due.event.size + this.#due.backlog.size;
  }

  get activeWorkers(): number {
    return this.#reconciles.size;
  }

  add(key: string, rank: Rank = 'event'): void {
    if (this.#state === 'stopped') return;
    if (this.#busy.has(key)) {
      if (this.#busy.get(key) !== 'event') this.#busy.set(key, rank);
      return;
    }
    this.#dropDeadline(key);
    const { event, backlog } = this.#due;
    if (this.#state === 'new' && rank === 'event' && event.has(key)) event.set(key, this.#options.clock.now());
    if (event.has(key) || this.#due[rank].has(key)) return;
    if (!backlog.delete(key)) this.#options.observer?.added();
    this.#due[rank].set(key, this.#options.clock.now());
    this.#askForTurn();
  }

  addAfter(key: string, delay: Millis): void {
    if (!(delay > 0)) {
      this.add(key);
      return;
    }
    const { clock } = this.#options;
    const clamped = Math.min(delay, LONGEST_DELAY);
    const at = clock.now() + clamped;
    const isDue = this.#due.event.has(key) || this.#due.backlog.has(key);
    if (this.#state === 'stopped' || isDue || at >= (this.#deadlines.get(key)?.at ?? Infinity)) return;
    this.#dropDeadline(key);
    const cancel = clock.after(clamped, () => {
      this.#deadlines.delete(key);
      this.add(key);
    });
    this.#deadlines.set(key, { at, cancel });
  }

  /** A standby runs no reconcile, so the keys of objects long deleted would pile up. */
  prune(isWanted: (key: string) => boolean): void {
    if (this.depth < this.#pruneAt) return;
    for (const due of Object.values(this.#due)) for (const key of due.keys()) if (!isWanted(key)) due.delete(key);
    this.#pruneAt = 2 * this.depth + SMALL_BACKLOG;
  }

  /** An event older than `recent` came while another replica led, which will have dealt with it. */
  start(recent: Millis = Infinity): void {
    const { event, backlog } = this.#due;
    const now = this.#options.clock.now();
    for (const [key, since] of event) if (now - since > recent && event.delete(key)) backlog.set(key, since);
    if (this.#state === 'new') this.#state = 'running';
    this.#askForTurn();
  }

  /** Starts no more reconciles. Those under way get `grace` to end, and are then aborted. */
  async stop(grace: Millis): Promise<void> {
    this.#state = 'stopped';
    this.#endPause?.();
    for (const key of this.#deadlines.keys()) this.#dropDeadline(key);
    await atMost(this.#options.clock, grace, Promise.all(this.#reconciles.values()));
    for (const control of this.#reconciles.keys()) control.abort(new Error('the service is stopping'));
  }

  #dropDeadline(key: string): void {
    this.#deadlines.get(key)?.cancel();
    this.#deadlines.delete(key);
  }

  /** One reconcile starts per turn of the event loop, so a long queue starves neither the watches nor the Lease. */
  #askForTurn(): void {
    if (this.#turnAsked || !this.#canStartReconcile()) return;
    this.#turnAsked = true;
    setImmediate(() => {
      this.#turnAsked = false;
      if (this.#canStartReconcile()) this.#startReconcile();
      this.#askForTurn();
    });
  }

  #canStartReconcile(): boolean {
    const { event, backlog } = this.#due;
    const isPaused = this.#endPause !== undefined && this.#hasUrgentReconcile();
    const hasWork = event.size > 0 || (backlog.size > 0 && !isPaused);
    return this.#state === 'running' && hasWork && this.#reconciles.size < this.#options.workers;
  }

  #hasUrgentReconcile(): boolean {
    const now = this.#options.clock.now();
    return this.#eventReconciles.values().some((began) => now - began < URGENT_FOR);
  }

  #pauseBacklog(): void {
    this.#endPause ??= this.#options.clock.after(BACKLOG_PAUSE, () => {
      this.#endPause = undefined;
      this.#askForTurn();
    });
  }

  #startReconcile(): void {
    const rank = this.#due.event.size > 0 ? 'event' : 'backlog';
    const due = this.#due[rank];
    const [first] = due;
    if (!first) return;
    const [key, since] = first;
    due.delete(key);
    this.#busy.set(key, undefined);
    this.#options.observer?.started(this.#options.clock.now() - since);
    const control = new AbortController();
    if (rank === 'event') this.#eventReconciles.set(control, this.#options.clock.now());
    if (this.#due.backlog.size > 0 && this.#hasUrgentReconcile()) this.#pauseBacklog();
    this.#reconciles.set(control, this.#reconcile(key, control));
  }

  async #reconcile(key: string, control: AbortController): Promise<void> {
    const { clock, observer } = this.#options;
    const started = clock.now();
    const run = (signal: AbortSignal): Promise<ReconcileResult> => this.#options.run(key, signal);
    const result = await withDeadline(clock, RECONCILE_LIMIT, run, control).catch((): ReconcileResult => ({
      failed: true,
    }));
    observer?.finished(clock.now() - started);
    this.#reconciles.delete(control);
    this.#eventReconciles.delete(control);
    if (result.againIn !== undefined) this.addAfter(key, result.againIn);
    if (result.failed) this.#retry(key);
    else this.#failures.delete(key);
    const release = (): void => {
      const owed = this.#busy.get(key);
      this.#busy.delete(key);
      if (owed) this.add(key, owed);
    };
    if (result.heldUntil) result.heldUntil.then(release, release);
    else release();
    this.#askForTurn();
  }

  #retry(key: string): void {
    const failures = (this.#failures.get(key) ?? 0) + 1;
    this.#failures.set(key, failures);
    this.#options.observer?.retried();
    this.addAfter(key, backoff(failures, RETRY));
  }
}
