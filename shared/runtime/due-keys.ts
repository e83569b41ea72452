/** Keys that wait for a worker: a line for each namespace, with the oldest first. */
import type { Millis } from './decision.ts';
import { namespaceOf } from './fair-share.ts';

export class DueKeys {
  /** Each key with the time at which it fell due. No line is empty. */
  readonly #lines = new Map<string, Map<string, Millis>>();
  #size = 0;

  get size(): number {
    return this.#size;
  }

  namespaces(): IteratorObject<string> {
    return this.#lines.keys();
  }

  countIn(namespace: string): number {
    return this.#lines.get(namespace)?.size ?? 0;
  }

  firstIn(namespace: string): [key: string, since: Millis] | undefined {
    return this.#lines.get(namespace)?.entries().next().value;
  }

  has(key: string): boolean {
    return this.#lines.get(namespaceOf(key))?.has(key) ?? false;
  }

  /** A key that is there keeps its place. */
  set(key: string, since: Millis): void {
    const namespace = namespaceOf(key);
    const line = this.#lines.get(namespace) ?? new Map<string, Millis>();
    if (!line.has(key)) this.#size++;
    this.#lines.set(namespace, line.set(key, since));
  }

  delete(key: string): boolean {
    const namespace = namespaceOf(key);
    const line = this.#lines.get(namespace);
    if (!line?.delete(key)) return false;
    this.#size--;
    if (line.size === 0) this.#lines.delete(namespace);
    return true;
  }

  *[Symbol.iterator](): Iterator<[key: string, since: Millis]> {
    for (const line of this.#lines.values()) yield* line;
  }
}
