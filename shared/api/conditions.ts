/** The one vocabulary of conditions, and how a list of them changes. */
import type { Static } from 'typebox';
import type { ConditionList } from './schema.ts';

export type Condition = Static<typeof ConditionList>[number];

/** Why something is as it is: one word for programs, and a sentence for people. */
export interface Cause {
  reason: string;
  message: string;
}

/** A condition before it is given its generation and time. */
export interface Finding extends Cause {
  type: string;
  holds: boolean;
}

interface HasConditions {
  status?: { conditions?: readonly Condition[] };
}

export function conditionOf(object: HasConditions | undefined, type: string): Condition | undefined {
  return object?.status?.conditions?.find((condition) => condition.type === type);
}

export function holds(object: HasConditions | undefined, type: string): boolean {
  return conditionOf(object, type)?.status === 'True';
}

/** Whole seconds, as Kubernetes writes its own times. */
export function timestampOf(millis: number): string {
  return new Date(millis).toISOString().replace(/\.\d+Z$/, 'Z');
}

/** `lastTransitionTime` moves only when a condition's status does. */
export function conditionsFrom(
  findings: readonly Finding[],
  before: HasConditions & { metadata: { generation?: number } },
  now: number,
): Condition[] {
  return findings.map(({ type, holds, reason, message }) => {
    const status = holds ? 'True' : 'False';
    const previous = conditionOf(before, type);
    const lastTransitionTime = previous?.status === status ? previous.lastTransitionTime : timestampOf(now);
    return { type, status, reason, message, observedGeneration: before.metadata.generation, lastTransitionTime };
  });
}
