import type { Revision } from '../revision.ts';

const DEFAULT_LIMIT = 10;

/**
 * Whether a revision is beyond its app's `revisionHistoryLimit`. The history is oldest first.
 * The newest is never counted: it holds the ledger, and the next number comes from it.
 */
export function isExpired(revision: Revision, history: readonly Revision[]): boolean {
  const limit = history.at(-1)?.application.revisionHistoryLimit ?? DEFAULT_LIMIT;
  // A revision with no readable record may be in use.
  const unused = history.slice(0, -1).filter(({ record }) => record?.inUse === false);
  const surplus = unused.slice(0, Math.max(0, unused.length - limit));
  // A later one's changes may be worked out against this one.
  const later = history.filter(({ number }) => number > revision.number);
  return surplus.includes(revision) && later.every(({ status }) => status.summary !== undefined);
}
