/** The writes to revisions: a new one, the ledger, and the records. */
import { applicationRevisions as resource } from '#shared/api/kinds.ts';
import { Annotation } from '#shared/api/names.ts';
import { type Ledger, revisionsInUse } from '#shared/api/revision/ledger.ts';
import { recordOf, type RevisionRecord } from '#shared/api/revision/record.ts';
import type { ApplicationRevision } from '#shared/api/revision/types.ts';
import { exactly, type Write } from '#shared/runtime/decision.ts';
import { canonical, same } from '#shared/kube/json.ts';
import { type NewRevision, revisionLabels, revisionName } from './propose.ts';
import { claimOn, ownedBy, ownersWith } from '../children/ownership.ts';
import { newestNumber, type Pass } from '../release/context.ts';
import { recordAt } from './records.ts';
import { traceparentOf } from '../status/trace.ts';

export interface HistoryWrites {
  /** The decision itself, which must be stored before any child is touched. */
  decision: Write[];
  /** What follows from it on the older revisions. */
  records: Write[];
}

function recordFor(pass: Pass, number: number): RevisionRecord {
  return { ...recordAt(pass, number), inUse: revisionsInUse(pass.ledger).has(number) };
}

/** Undefined if nothing has changed that is worth a write. */
function ledgerText(pass: Pass, stored: Ledger | undefined): string | undefined {
  const { seen, ledger } = pass;
  const { uid, resourceVersion } = seen.app.metadata;
  // The newest revision's record is written with the ledger.
  const unwritten = seen.revisions.filter(
    ({ spec }) => spec.revision !== newestNumber(pass) && ledger.outbox[spec.revision],
  );
  const outbox = Object.fromEntries(
    unwritten
      .map((revision) => [revision.spec.revision, recordFor(pass, revision.spec.revision), recordOf(revision)] as const)
      .filter(([, record, written]) => !same(record, written))
      .map(([number, record]) => [number, record]),
  );
  const content = (one: Ledger): object => ({ ...one, outbox: undefined, seen: one.seen.uid });
  const isOutboxStored = Object.keys(outbox).every((number) => same(ledger.outbox[number], stored?.outbox[number]));
  if (stored?.seen.uid === uid && isOutboxStored && same(content(ledger), content(stored))) return undefined;
  return canonical({ ...ledger, outbox, seen: { uid, resourceVersion } });
}

function annotate(pass: Pass, revision: ApplicationRevision, record: RevisionRecord, ledger?: string | null): Write[] {
  const { app } = pass.seen;
  const annotations = {
    ...(same(record, recordOf(revision)) ? {} : { [Annotation.record]: canonical(record) }),
    ...(ledger === undefined ? {} : { [Annotation.ledger]: ledger }),
  };
  const ownerReferences = claimOn(app, revision) === 'Ours' ? undefined : ownersWith(app, revision);
  if (Object.keys(annotations).length === 0 && !ownerReferences) return [];
  return [
    { verb: 'patch', resource, target: exactly(revision), patch: { metadata: { annotations, ownerReferences } } },
  ];
}

function creation(pass: Pass, { spec, writeId }: NewRevision): Write {
  const { app } = pass.seen;
  const { name, namespace } = app.metadata;
  const annotations = {
    [Annotation.record]: canonical(recordFor(pass, spec.revision)),
    [Annotation.ledger]: ledgerText(pass, undefined) ?? '',
    [Annotation.traceparent]: traceparentOf(app, spec.revision),
  };
  const identity = { name: revisionName(name, spec.revision), namespace, labels: revisionLabels(name) };
  const metadata = { ...identity, annotations, ownerReferences: [ownedBy(app)] };
  const object = { apiVersion: resource.apiVersion, kind: resource.kind, metadata, spec };
  return { verb: 'create', resource, object, id: writeId };
}

export function historyWrites(pass: Pass, stored: Ledger | undefined, made: NewRevision | undefined): HistoryWrites {
  const writes: HistoryWrites = { decision: [], records: [] };
  const ledgerWrites: Write[] = [];
  for (const revision of pass.seen.revisions) {
    const [record, written] = [recordFor(pass, revision.spec.revision), recordOf(revision)];
    if (revision.spec.revision === newestNumber(pass)) {
      ledgerWrites.push(...annotate(pass, revision, record, ledgerText(pass, stored)));
    } else if (record.inUse && written?.inUse === false) {
      // Retention deletes on a resourceVersion, so of its delete and this write only one succeeds.
      writes.decision.push(...annotate(pass, revision, { ...written, inUse: true }));
    } else {
      const hasLedger = revision.metadata.annotations?.[Annotation.ledger] !== undefined;
      writes.records.push(...annotate(pass, revision, record, hasLedger ? null : undefined));
    }
  }
  writes.decision.push(...ledgerWrites, ...(made ? [creation(pass, made)] : []));
  return writes;
}
