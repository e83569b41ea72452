/** Objects by key, and by any number of named look-ups. */
import { type KubeObject, keyOf } from '#shared/kube/object.ts';

type ValuesOf<T> = (object: T) => readonly string[];

export class ObjectIndex<T extends KubeObject> {
  readonly #objects = new Map<string, T>();
  readonly #indexes = new Map<string, { valuesOf: ValuesOf<T>; keys: Map<string, Set<string>> }>();

  constructor(indexes: Record<string, ValuesOf<T>> = {}) {
    for (const [name, valuesOf] of Object.entries(indexes)) this.#indexes.set(name, { valuesOf, keys: new Map() });
  }

  get(key: string): T | undefined {
    return this.#objects.get(key);
  }

  /** Sorted by key, so that a decision does not depend on the order in which events came. */
  byIndex(name: string, value: string): T[] {
    const index = this.#indexes.get(name);
    if (!index) throw new Error(`there is no index "${name}"`);
    return [...(index.keys.get(value) ?? [])].sort().flatMap((key) => this.#objects.get(key) ?? []);
  }

  values(): Iterable<T> {
    return this.#objects.values();
  }

  /** If a look-up throws, nothing has changed. */
  set(object: T): void {
    const key = keyOf(object.metadata);
    const entries = [...this.#indexes.values()].map(({ valuesOf, keys }) => ({ keys, values: valuesOf(object) }));
    this.delete(key);
    this.#objects.set(key, object);
    for (const { keys, values } of entries) {
      for (const value of values) keys.set(value, (keys.get(value) ?? new Set<string>()).add(key));
    }
  }

  delete(key: string): void {
    const object = this.#objects.get(key);
    if (!object) return;
    this.#objects.delete(key);
    for (const { valuesOf, keys } of this.#indexes.values()) {
      for (const value of valuesOf(object)) {
        keys.get(value)?.delete(key);
        if (keys.get(value)?.size === 0) keys.delete(value);
      }
    }
  }
}
