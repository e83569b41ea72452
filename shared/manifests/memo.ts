/** How many results a memo keeps at least. It keeps at most twice as many. */
const RECENT = 512;

interface Entry<Result> {
  details: string;
  result: Result;
}

/**
 * Remembers what was worked out from an object that never changes, such as one from a store. A busy app is reconciled
 * many times with the same objects, and an idle one should cost no memory, so only recent results are kept.
 */
export class Memo<Source extends object, Result> {
  #recent = new WeakMap<Source, Entry<Result>>();
  #older = new WeakMap<Source, Entry<Result>>();
  #count = 0;

  /** `details` must spell out all else that `compute` reads. Callers share the result, and must not change it. */
  of(source: Source, details: string, compute: () => Result): Result {
    const recent = this.#recent.get(source);
    if (recent?.details === details) return recent.result;
    const older = this.#older.get(source);
    const entry = older?.details === details ? older : { details, result: compute() };
    if (!recent && ++this.#count > RECENT) {
      this.#older = this.#recent;
      this.#recent = new WeakMap();
      this.#count = 1;
    }
    this.#recent.set(source, entry);
    return entry.result;
  }
}
