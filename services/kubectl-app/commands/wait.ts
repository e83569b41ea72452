import type { Application } from '#shared/api/application/types.ts';
import { conditionOf, holds } from '#shared/api/conditions.ts';
import { formatDuration } from '../duration.ts';
import { until } from '../follow.ts';
import { oneLine, print, printData } from '../output.ts';
import type { Session } from '../session.ts';
import { explain, unseenPart } from '../standing.ts';

export interface WaitFlags {
  for: 'Ready' | 'Available' | 'AwaitingPromotion';
  timeout: number;
  output?: string;
}

function isAt(app: Application, goal: WaitFlags['for']): boolean {
  if (goal !== 'AwaitingPromotion') return holds(app, goal);
  return holds(app, 'Reconciling') && conditionOf(app, 'Reconciling')?.reason === goal;
}

export async function wait(session: Session, { for: goal, timeout, output }: WaitFlags): Promise<void> {
  let said = '';
  const { app, met } = await until(session, await session.application(), timeout, (seen) => {
    const isOver = unseenPart(seen) === undefined && (isAt(seen, goal) || holds(seen, 'Stalled'));
    const progress = oneLine(explain(seen));
    if (!isOver && !output && progress !== said) print(`Waiting: ${(said = progress)}`);
    return isOver;
  });
  if (output) printData(app, output);
  if (!met) throw new Error(`${session.name} is not ${goal} after ${formatDuration(timeout)}: ${explain(app)}`);
  if (!isAt(app, goal)) {
    const { reason = '', message = '' } = conditionOf(app, 'Stalled') ?? {};
    throw new Error(`${session.name} is Stalled (${reason}): ${message}`);
  }
  if (!output) print(`${session.name} is ${goal}`);
}
