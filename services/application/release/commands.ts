/** The command annotation. Each command answers with why it cannot be carried out, or carries it out. */
import { Annotation, MAIN } from '#shared/api/names.ts';
import { trackName, workloadName } from '#shared/manifests/names.ts';
import { runsToCompletion } from '#shared/manifests/workloads.ts';
import { beginAttempt, rollBack } from './attempt.ts';
import { newestNumber, notify, type Pass, runningWorkloads } from './context.ts';
import { plannedSteps } from './drivers/sizes.ts';

type Command = (pass: Pass, revision: number) => string | undefined;

const SYNTAX = /^\s*([a-z-]+)\s+(\d{1,9})\s*(#.*)?$/s;
const MAX_LENGTH = 256;

const promote: Command = (pass, revision) => {
  const { candidate } = pass.ledger;
  const atStep = candidate?.revision === revision && candidate.step.index < plannedSteps(pass, candidate).length;
  if (!atStep) return `revision ${revision} is not at a step`;
  candidate.step.passed = true;
  return undefined;
};

const promoteFull: Command = ({ ledger: { attempt, candidate }, seen }, revision) => {
  if (attempt?.revision !== revision) return `revision ${revision} is not being released`;
  if (candidate && !attempt.skipSteps) candidate.step = { index: candidate.step.index + 1, startedAt: seen.now };
  attempt.skipSteps = true;
  return undefined;
};

const abort: Command = (pass, revision) => {
  const { attempt, live, accepted, hold } = pass.ledger;
  const isWaiting = revision > accepted && revision === newestNumber(pass) && revision !== hold?.rejected;
  if (attempt?.revision !== revision && !isWaiting) return `revision ${revision} is not being released`;
  if (live === undefined) return 'no revision has been live, so there is nothing to go back to';
  if (attempt?.revision === revision && attempt.cause === 'Rollback') return 'a rollback is undone by another rollback';
  if (revision === live) return `revision ${revision} was the last to be live, so roll back to an earlier one`;
  rollBack(pass, revision, live, { reason: 'Aborted', message: 'it was aborted' });
  return undefined;
};

function takeUpAgain(pass: Pass, skipSteps: boolean): void {
  const { ledger } = pass;
  ledger.accepted = newestNumber(pass);
  beginAttempt(pass, ledger.accepted, 'Retry', skipSteps);
  ledger.hold = undefined;
}

/** Edits that were made during the hold are in a newer revision, which is the one to try. */
const retry: Command = (pass, revision) => {
  const { hold, attempt } = pass.ledger;
  const failed = hold?.rejected ?? (attempt?.stalled ? attempt.revision : undefined);
  if (failed === undefined || (revision !== failed && revision !== newestNumber(pass))) {
    return `revision ${revision} was not the last to fail`;
  }
  takeUpAgain(pass, false);
  return undefined;
};

const rollback: Command = (pass, revision) => {
  const { live, attempt, hold } = pass.ledger;
  const newest = newestNumber(pass);
  if (revision !== newest) {
    rollBack(pass, newest, revision, {
      reason: 'RollbackRequested',
      message: `a rollback to ${revision} was asked for`,
    });
  } else if (live === revision && !attempt && !hold) return `revision ${revision} is live already`;
  else takeUpAgain(pass, true);
  return undefined;
};

const restart: Command = (pass, revision) => {
  const { ledger, seen } = pass;
  const { name: app } = seen.app.metadata;
  const { candidate } = ledger;
  const objects = runningWorkloads(pass)
    .filter(({ workload }) => !runsToCompletion(workload))
    .map(({ workload, revision: { number } }) => ({
      name: workloadName(app, workload, ledger.track),
      number,
      workload,
    }));
  // What was not rolled back runs another revision, and is part of the live app all the same.
  const runsIt = ({ number, workload }: (typeof objects)[number]): boolean =>
    number === revision || (revision === ledger.live && !ledger.attempt && workload.name !== MAIN);
  const names = objects.filter(runsIt).map(({ name }) => name);
  if (candidate?.revision === revision) names.push(trackName(app, candidate.track));
  if (names.length === 0) return `no pod runs revision ${revision}`;
  for (const name of names) ledger.restarts[name] = new Date(seen.now).toISOString();
  return undefined;
};

const COMMANDS = new Map(Object.entries({ promote, 'promote-full': promoteFull, abort, retry, rollback, restart }));

function carryOut(pass: Pass, value: string): string | undefined {
  const [, verb = '', number] = SYNTAX.exec(value) ?? [];
  const command = COMMANDS.get(verb);
  if (!command) return `a command is "<verb> <revision> [#token]", with one of ${[...COMMANDS.keys()].join(', ')}`;
  return pass.revisions.has(Number(number)) ? command(pass, Number(number)) : `there is no revision ${Number(number)}`;
}

export function commandOn({ seen }: Pass): string | undefined {
  return seen.app.metadata.annotations?.[Annotation.command]?.slice(0, MAX_LENGTH);
}

export function takeCommand(pass: Pass): void {
  const value = commandOn(pass);
  if (!value || value === pass.ledger.command?.value) return;
  const refused = carryOut(pass, value);
  pass.ledger.command = { value, refused };
  if (refused) notify(pass, 'Warning', 'CommandIgnored', `${JSON.stringify(value)}: ${refused}`);
  else notify(pass, 'Normal', 'CommandTaken', JSON.stringify(value));
}
