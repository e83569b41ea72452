import type { Millis } from '#shared/runtime/decision.ts';
import type { ChildPlan } from '../../children/child-plan.ts';
import type { Context } from '../context.ts';
import type { CurrentStep } from '../steps/current-step.ts';
import type { Transition } from '../machine.ts';
import type { Halt, Ruling } from '../ruling.ts';

/** Open, or a ruling: wait, fail, or record something first. `until` is when an open gate may close with no event. */
export type GateAnswer = Ruling | { open: true; until?: Millis };

/** Says whether a candidate that has its step's traffic may go on. */
export interface Gate {
  /** A gate that the step does not ask for is open. */
  ask(context: Context, step: CurrentStep): GateAnswer;
  /** A failure that must not wait until the gate is asked: the release may be paused, or short of pods. */
  failure?(context: Context, step: CurrentStep): Halt | undefined;
  /** What must exist for it to get an answer. */
  children?(context: Context, step: CurrentStep): ChildPlan[];
  /** What to keep when the step passes or the release fails, since its children then go. */
  leave?(context: Context, step: CurrentStep): Transition[];
}

export const OPEN: GateAnswer = { open: true };
