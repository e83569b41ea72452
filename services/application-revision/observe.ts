import type { Millis } from '#shared/runtime/decision.ts';
import type { Observed } from './decide/decide.ts';
import type { Stores } from './watches.ts';

export function observe(stores: Stores, key: string, now: Millis): Observed | undefined {
  const revision = stores.revisions.get(key);
  if (!revision || revision.metadata.deletionTimestamp !== undefined || !stores.isOurs(revision)) return undefined;
  return { revision, history: stores.historyOf(revision).toSorted((a, b) => a.number - b.number), now };
}
