import { type Gate, OPEN } from './gate.ts';

/** Never opens by itself at a manual step: `promote` takes the candidate past all of a step's gates. */
export const approval: Gate = {
  ask(_context, { attempt: { revision }, cursor, planned }) {
    if (!planned.manual) return OPEN;
    const message = `revision ${revision} waits at step ${cursor.step.index + 1} for the command "promote ${revision}"`;
    return { wait: { state: 'AwaitingPromotion', reason: 'AwaitingPromotion', message } };
  },
};
