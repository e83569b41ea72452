import type { Context } from '../context.ts';
import { candidateOf } from '../drivers/all.ts';
import type { Candidate } from '../drivers/driver.ts';
import { attemptOf, cursorOf } from '../machine.ts';
import { type PlannedStep, plannedStepAt } from '../plan.ts';
import type { Attempt, Cursor } from '../state.ts';

/** The step that a release is at, from each side: what is asked, how far it has got, and whose pods take it. */
export interface CurrentStep {
  attempt: Attempt;
  planned: PlannedStep;
  cursor: Cursor;
  candidate: Candidate;
}

export function currentStep(context: Context): CurrentStep | undefined {
  const attempt = attemptOf(context.state);
  const cursor = cursorOf(context.state);
  const candidate = cursor && candidateOf(context);
  return attempt && candidate && { attempt, planned: plannedStepAt(context, cursor), cursor, candidate };
}
