/** Keeps a budget for each namespace that samples. */
import { type Clock, systemClock } from '#shared/runtime/clock.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { Allowance } from './allowance.ts';
import { type BudgetLimits, NamespaceBudget } from './namespace-budget.ts';
import { EventLoopTurns, type Turns } from './turns.ts';

export class Budgets {
  readonly #limits: BudgetLimits;
  readonly #turns: Turns;
  readonly #clock: Clock;
  readonly #namespaces = new Map<string, { budget: NamespaceBudget; objects: number }>();

  constructor(limits: BudgetLimits, turns: Turns = new EventLoopTurns(), clock: Clock = systemClock) {
    this.#limits = limits;
    this.#turns = turns;
    this.#clock = clock;
  }

  /** For one object, until `ended`. */
  open(namespace: string, interval: Millis, ended: AbortSignal): Allowance {
    const entry = this.#namespaces.get(namespace) ?? this.#add(namespace);
    entry.objects += 1;
    ended.addEventListener('abort', () => (entry.objects -= 1));
    return new Allowance(entry.budget, interval, ended);
  }

  #add(namespace: string): { budget: NamespaceBudget; objects: number } {
    // A budget outlives its last object until it is paid off. Otherwise each edit of that object would fill it again.
    for (const [name, { budget, objects }] of this.#namespaces) {
      if (objects === 0 && budget.isUnused) this.#namespaces.delete(name);
    }
    const entry = { budget: new NamespaceBudget(namespace, this.#limits, this.#turns, this.#clock), objects: 0 };
    this.#namespaces.set(namespace, entry);
    return entry;
  }
}
