/** Each revision's record. A change goes into the ledger's outbox first, so that it is made whole or not at all. */
import type { Ledger } from '#shared/api/revision/ledger.ts';
import { recordOf, type RevisionRecord } from '#shared/api/revision/record.ts';
import type { Pass } from '../release/context.ts';

export function recordAt({ seen, ledger }: Pass, number: number): RevisionRecord {
  const stored = seen.revisions.find(({ spec }) => spec.revision === number);
  return ledger.outbox[number] ?? (stored && recordOf(stored)) ?? { inUse: false };
}

export function replaceRecord(ledger: Ledger, number: number, record: Omit<RevisionRecord, 'inUse'>): void {
  ledger.outbox[number] = { ...record, inUse: true };
}

export function amendRecord(pass: Pass, number: number, changes: Partial<RevisionRecord>): void {
  replaceRecord(pass.ledger, number, { ...recordAt(pass, number), ...changes });
}
