/** Runs the release's rules until none of them has anything left to change. */
import type { Attempt } from '#shared/api/revision/ledger.ts';
import { canonical } from '#shared/kube/json.ts';
import { failedAnalysis } from './gates/analysis.ts';
import { childrenOf } from '../children/desired.ts';
import { failureOf, settleFailure } from './deadline.ts';
import { drain } from './drivers/drain.ts';
import { finishReplacing } from './drivers/in-place.ts';
import { recordJobOutcomes } from './drivers/job.ts';
import { advance } from './stages.ts';
import type { Pass, Waiting } from './context.ts';
import { takeTrafficOffEmptyCandidate } from './steps.ts';
import type { ChildPlan } from '../children/child-plan.ts';

export interface Release {
  children: ChildPlan[];
  /** Set while there is an attempt. */
  waiting?: Waiting;
}

/** Far above what 64 workloads and 100 steps can take. */
const MAX_MOVES = 2000;

function next(pass: Pass, attempt: Attempt, children: ChildPlan[]): Waiting {
  const { candidate } = pass.ledger;
  const waiting = (candidate && failedAnalysis(pass, candidate)) ?? advance(pass, attempt, children);
  // The analysis' own clock stops with the release.
  if (candidate && waiting.state === 'Paused') candidate.step.undecidedSince = undefined;
  return waiting;
}

export function runRelease(pass: Pass, prepared: readonly ChildPlan[]): Release {
  const { ledger } = pass;
  for (let moves = 0; moves < MAX_MOVES; moves++) {
    recordJobOutcomes(pass);
    if (!ledger.candidate || !failedAnalysis(pass, ledger.candidate) || ledger.attempt?.stalled) {
      takeTrafficOffEmptyCandidate(pass);
    }
    drain(pass);
    const children = childrenOf(pass, prepared);

    // Any edit of the ledger outdates `children`, so the rules start over.
    const before = canonical(ledger);
    const hasMoved = (): boolean => canonical(ledger) !== before;
    finishReplacing(pass, children);
    if (hasMoved()) continue;
    const { attempt } = ledger;
    if (!attempt) return { children };
    const waiting = next(pass, attempt, children);
    if (hasMoved()) continue;
    settleFailure(pass, attempt, failureOf(pass, attempt, waiting));
    if (ledger.attempt === attempt) return { children, waiting };
  }
  throw new Error(`the release does not settle: ${canonical(ledger)}`);
}
