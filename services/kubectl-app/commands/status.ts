import { setTimeout as sleep } from 'node:timers/promises';
import type { Command } from 'commander';
import type { Session } from '../operations/session.ts';
import { readOverview } from '../operations/status.ts';
import { print, printData, redraw, type Format } from '../terminal/output.ts';
import { statusView } from '../terminal/status-view.ts';
import { addAppCommand, type GlobalFlags } from './app-command.ts';

/** Pods and figures change with no change to the Application, so all three are read again at this pace. */
const REFRESH = 1_000;

async function watchStatus(session: Session, output: Format | undefined): Promise<never> {
  let shown = '';
  for (;;) {
    const overview = await readOverview(session);
    const lines = statusView(overview);
    const text = output ? JSON.stringify(overview) : lines.join('\n');
    if (text !== shown) {
      if (output === 'yaml') print('---');
      if (output) printData(overview, output);
      else redraw(lines);
    }
    shown = text;
    await sleep(REFRESH);
  }
}

async function run(session: Session, { watch, output }: GlobalFlags & { watch?: boolean }): Promise<void> {
  if (watch) return watchStatus(session, output);
  const overview = await readOverview(session);
  if (output) printData(overview, output);
  else print(...statusView(overview));
}

export function addStatus(program: Command): void {
  const command = addAppCommand(program, { name: 'status', description: 'Show an app, its rollout and its pods', run });
  command.option('-w, --watch', 'keep showing it');
}
