/** Takes up the newest revision, unless the app is paused or the revision is a rejected release in another form. */
import type { Hold } from '#shared/api/revision/ledger.ts';
import { type Revision, samePods, sameSpec } from '#shared/manifests/revision.ts';
import { beginAttempt } from './attempt.ts';
import { maybeRevision, newestNumber, type Pass, revisionAt } from './context.ts';

function snapshotIn(revision: Revision | undefined, entry: string): string | undefined {
  return revision?.config.find(({ name }) => name === entry)?.snapshot;
}

/** A change to what pods run lifts a hold, and so does one to a config entry that was part of what was rejected. */
function lifts(pass: Pass, hold: Hold, newest: Revision): boolean {
  const [rejected, restored] = [maybeRevision(pass, hold.rejected), maybeRevision(pass, hold.restored)];
  if (!rejected) return true;
  const { name: app } = pass.seen.app.metadata;
  if (!samePods(app, { spec: rejected.spec, config: [] }, { spec: newest.spec, config: [] })) return true;
  // Where no pod was at fault, there is no release to keep out.
  if (restored && samePods(app, restored, newest)) return true;
  return rejected.config.some(
    ({ name, snapshot }) => snapshot !== snapshotIn(restored, name) && snapshot !== snapshotIn(newest, name),
  );
}

export function acceptNewest(pass: Pass): void {
  const { ledger, seen } = pass;
  const number = newestNumber(pass);
  if (number <= ledger.accepted || seen.app.spec.paused) return;
  const [newest, before] = [revisionAt(pass, number), maybeRevision(pass, ledger.accepted)];
  ledger.accepted = number;
  const { hold } = ledger;
  if (hold && (hold.rejected === number || !lifts(pass, hold, newest))) return;
  beginAttempt(pass, number, before && sameSpec(before.spec, newest.spec) ? 'Config' : 'Spec');
  ledger.hold = undefined;
}
