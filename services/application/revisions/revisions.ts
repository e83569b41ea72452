import type { RevisionSpec } from '#shared/api/revision/types.ts';
import { Memo } from '#shared/manifests/memo.ts';
import { openRevision, type Revision } from '#shared/manifests/revision.ts';

const opened = new Memo<RevisionSpec, Revision>();

/** An app's revisions, by number. Most are history that a reconcile never reads, so each is opened at first use. */
export class Revisions {
  readonly stored: readonly RevisionSpec[];
  /** 0 if there is none. */
  readonly newestNumber: number;
  readonly #byNumber: ReadonlyMap<number, RevisionSpec>;
  readonly #opened = new Map<number, Revision>();

  constructor(stored: readonly RevisionSpec[]) {
    this.stored = stored;
    this.#byNumber = new Map(stored.map((spec) => [spec.revision, spec]));
    this.newestNumber = Math.max(0, ...this.#byNumber.keys());
  }

  has(number: number): boolean {
    return this.#byNumber.has(number);
  }

  find(number: number | undefined): Revision | undefined {
    const spec = number === undefined ? undefined : this.#byNumber.get(number);
    if (!spec) return undefined;
    const revision = this.#opened.get(spec.revision) ?? opened.of(spec, '', () => openRevision(spec));
    this.#opened.set(spec.revision, revision);
    return revision;
  }

  /** For a number that must exist, such as the attempt's. */
  at(number: number): Revision {
    const revision = this.find(number);
    if (!revision) throw new Error(`the ledger names revision ${number}, which does not exist`);
    return revision;
  }
}
