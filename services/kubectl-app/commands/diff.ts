import type { Command } from 'commander';
import { compareRevisions } from '../operations/diff.ts';
import type { Session } from '../operations/session.ts';
import { escaped, paint, print, printData, type Colour } from '../terminal/output.ts';
import { addAppCommand, type GlobalFlags } from './app-command.ts';
import { parseRevision } from './flags.ts';

const COLOURS: Record<string, Colour | undefined> = { '+': 'green', '-': 'red', '@': 'cyan' };

function paintLine(line: string): string {
  const colour = COLOURS[line.charAt(0)];
  return colour ? paint(colour, line) : line;
}

async function run(session: Session, { output }: GlobalFlags, args: unknown[]): Promise<void> {
  const [first, second] = args as (number | undefined)[];
  const { from, to, changes, patch } = await compareRevisions(session, { from: first, to: second });
  if (output) printData({ from: from.spec.revision, to: to.spec.revision, changes, diff: patch }, output);
  else if (patch === '') print(`${from.metadata.name} and ${to.metadata.name} are the same.`);
  else print(...escaped(patch).trimEnd().split('\n').map(paintLine));
}

export function addDiff(program: Command): void {
  addAppCommand(program, { name: 'diff', description: 'Compare two revisions, config included', run })
    .argument('[from]', 'default: the one before the newest', parseRevision)
    .argument('[to]', 'default: the newest', parseRevision);
}
