import { changesBetween, summaryOf } from '#shared/api/revision/changes.ts';
import { outcomeOf } from '#shared/api/revision/outcome.ts';
import { recordOf } from '#shared/api/revision/record.ts';
import type { ApplicationRevision, RevisionStatus } from '#shared/api/revision/types.ts';
import { formatDuration } from '../duration.ts';
import { oneLine, paintState, print, printData, table } from '../output.ts';
import { revisionNumbered, type Session } from '../session.ts';

type Entry = RevisionStatus & { revision: number; name: string; createdAt?: string; image?: string };

/** Read from the record, so that it is right also while `application-revision` is behind or absent. */
function entryOf(revision: ApplicationRevision, previous: ApplicationRevision | undefined, now: number): Entry {
  const { metadata, spec, status = {} } = revision;
  const changes = status.changes ?? (previous && changesBetween(previous.spec, spec));
  const identity = { revision: spec.revision, name: metadata.name, createdAt: metadata.creationTimestamp };
  const summary = status.summary ?? (changes ? summaryOf(changes) : '');
  return {
    ...identity,
    image: spec.application.image,
    ...outcomeOf(recordOf(revision), status, now),
    changes,
    summary,
  };
}

function rowOf(
  { revision, phase = 'Pending', reason = '', createdAt = '', startedAt, liveAt, failedAt, summary = '' }: Entry,
  now: number,
): string[] {
  const endedAt = liveAt ?? failedAt;
  const took = startedAt && endedAt ? formatDuration(Date.parse(endedAt) - Date.parse(startedAt)) : '';
  return [
    String(revision),
    paintState(phase),
    reason,
    formatDuration(now - Date.parse(createdAt)),
    took,
    oneLine(summary),
  ];
}

function detailsOf(entry: Entry): string[] {
  const facts = Object.entries({
    Revision: String(entry.revision),
    Image: entry.image,
    Phase: entry.phase,
    Reason: entry.reason,
    Message: entry.message,
    Started: entry.startedAt,
    Live: entry.liveAt,
    Failed: entry.failedAt,
    Superseded: entry.supersededAt,
  });
  const changes = (entry.changes ?? []).map((change, index) => [index === 0 ? 'Changes:' : '', oneLine(change)]);
  return table([...facts.flatMap(([name, value]) => (value ? [[`${name}:`, oneLine(value)]] : [])), ...changes]);
}

export async function history(session: Session, flags: { revision?: number; output?: string }): Promise<void> {
  await session.application();
  const revisions = await session.revisions();
  const now = Date.now();
  const entries = revisions.map((revision, index) => entryOf(revision, revisions[index - 1], now));
  const chosen = flags.revision ? entries[revisions.indexOf(revisionNumbered(revisions, flags.revision))] : undefined;
  if (flags.output) printData(chosen ?? entries, flags.output);
  else if (chosen) print(...detailsOf(chosen));
  else if (entries.length === 0) print(`${session.name} has no revision yet.`);
  else
    print(
      ...table([
        ['REVISION', 'PHASE', 'REASON', 'AGE', 'TOOK', 'CHANGES'],
        ...entries.map((entry) => rowOf(entry, now)),
      ]),
    );
}
