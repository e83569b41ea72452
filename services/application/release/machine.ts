/**
 * The release machine: its states, and every transition.
 *
 *               Started                 Rejected
 *        Idle ───────────► Releasing ─────────────► RollingBack
 *         ▲ ▲                │    ▲                   │    │
 *         │ └── Completed ───┘    └───── Started ─────┘    │
 *         └─────────────────── Completed ──────────────────┘
 *
 * `Started` and `Rejected` can come in any state: a newer revision overtakes an attempt, and `rollback` rejects a
 * release that is over. `RevisionsLost` ends an attempt whose revision someone deleted. No other transition changes
 * `release.is`.
 *
 * Rules only read the state, and answer with transitions: `next.ts` has those that the cluster and the clock cause,
 * `accept.ts` and `commands.ts` those that users cause. `advance.ts` applies them, and nothing else changes a state.
 */
import type { AnalysisStatus } from '#shared/api/cache-metrics/types.ts';
import type { Cause } from '#shared/api/conditions.ts';
import type { AttemptCause } from '#shared/api/revision/record.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import type { Routing, Traffic } from '../routers/router.ts';
import type {
  AnsweredCommand,
  Attempt,
  CandidateTrack,
  Cursor,
  DeadlineClock,
  JobRun,
  Rejection,
  Tracks,
  WorkloadState,
} from './state.ts';

/** With `at`, a candidate is taking steps. With `stalled`, the attempt has failed and is not rolled back. */
export type Release = Readonly<
  /** Nothing is under way. With a rejection, an earlier revision serves and the rejected one stays out. */
  | { is: 'Idle'; rejection?: Rejection }
  /** The workloads are moving to the attempt's revision. */
  | { is: 'Releasing'; attempt: Attempt; at?: Cursor; stalled?: Cause }
  /** They are moving back to the revision that the rejection restores. */
  | { is: 'RollingBack'; attempt: Attempt; rejection: Rejection; at?: Cursor; stalled?: Cause }
>;

export type UnderWay = Exclude<Release, { is: 'Idle' }>;

export interface ReleaseState {
  readonly release: Release;
  /** The revision that defines Services, routes, policies and storage. 0 before the first. */
  readonly accepted: number;
  /** The last revision whose workloads were all ready. */
  readonly live?: number;
  /** How many attempts have started. */
  readonly attempts: number;
  /** By name. */
  readonly workloads: ReadonlyMap<string, WorkloadState>;
  readonly tracks: Tracks;
  /** By object name: when `restart` was last taken. */
  readonly restarts: ReadonlyMap<string, string>;
  readonly command?: AnsweredCommand;
}

export type Transition = ReleaseTransition | StepTransition | WorkloadTransition | TrackTransition;

export type ReleaseTransition =
  /** Any state → Releasing. It accepts the revision, ends a rejection, and carries on any candidate that is left. */
  | { type: 'Started'; revision: number; cause: Exclude<AttemptCause, 'Rollback'>; skipsSteps: boolean; now: Millis }
  /** Any state → RollingBack. Abort, `rollback` and an automatic rollback are this one transition. */
  | { type: 'Rejected'; rejection: Rejection; now: Millis }
  /** Releasing or RollingBack → Idle. The attempt's revision is Live, and a rejection stays. */
  | { type: 'Completed' }
  /** The state forgets revisions that someone deleted. → Idle if the attempt's own is among them. */
  | { type: 'RevisionsLost'; lost: readonly number[]; accepted: number }
  /** While a release stays out: Services, routes and policies follow a newer revision with the same pods. */
  | { type: 'Accepted'; revision: number }
  /** Under way: the attempt has failed where it stands, or is failing no longer. */
  | { type: 'Stalled'; cause: Cause }
  | { type: 'Unstalled' }
  /** Under way: the progress deadline's clock starts, stops or is reset. */
  | { type: 'ClockSet'; clock: DeadlineClock }
  /** Under way: `promote-full`. */
  | { type: 'StepsSkipped'; now: Millis }
  /** Any state: a command was carried out or refused, or came with the Application and is void. */
  | { type: 'CommandAnswered' | 'CommandVoided'; command: AnsweredCommand }
  /** Any state: `restart`. */
  | { type: 'Restarted'; objects: readonly string[]; now: Millis };

/** These need a cursor. */
export type StepTransition =
  /** A step's usual course, from here to `StepPassed`. */
  | { type: 'EndpointsSeen'; now: Millis }
  /** `step` counts from 1, and is absent for the final switch. */
  | { type: 'TrafficShifted'; traffic: Traffic; step?: number }
  | { type: 'TrafficWritten'; now: Millis }
  | { type: 'HoldStarted'; pods: number; now: Millis }
  /** Every gate is open. On to the next step, or after the last to the final switch. */
  | { type: 'StepPassed'; weight: number; now: Millis }
  /** The candidate has lost a pod: before the step's traffic, during its hold, or its last one. */
  | { type: 'EndpointsLost' }
  | { type: 'HoldBroken' }
  | { type: 'TrafficWithdrawn' }
  /** The app was scaled during the hold. */
  | { type: 'HoldResized'; pods: number }
  /** The clock of `noDataSeconds`. */
  | { type: 'VerdictClockStarted'; now: Millis }
  | { type: 'VerdictClockStopped' }
  /** An analysis has ended. The next step compares with its figures. */
  | { type: 'FiguresKept'; analysis: AnalysisStatus }
  /** `promote`. */
  | { type: 'StepApproved' }
  /** The steps were edited, and the candidate's has another number. */
  | { type: 'StepRenumbered'; index: number; now: Millis };

export type WorkloadTransition = { workload: string } &
  /** Under way: its object is now built from this revision. */
  (
    | { type: 'UpdateStarted'; revision: number; keepsItsType: boolean; replacesPods: boolean }
    /** No pod of the revision before is left. */
    | { type: 'UpdateFinished' }
    /** Under way: a Job gets a new run for this revision, or its last run counts for it. */
    | { type: 'JobStarted'; revision: number; run: JobRun }
    | { type: 'JobKept'; revision: number }
    | { type: 'JobEnded'; run: JobRun }
    /** The revision that is to be Live does not have it. */
    | { type: 'WorkloadRemoved' }
  );

export type TrackTransition =
  /** Under way: the release gets a cursor, at the first step. A retired track of that name is taken back into use. */
  | { type: 'CandidateStarted'; candidate: CandidateTrack; routing: Routing; now: Millis }
  /** After the final switch: the candidate becomes the stable track, the old one retires, and the cursor goes. */
  | { type: 'CandidatePromoted'; workload: string; keepOldUntil?: Millis }
  /** The candidate retires, the stable track has all traffic again, and the cursor goes. */
  | { type: 'CandidateDropped' }
  /** Retired tracks are no longer kept for a way back, since a new candidate needs their room. */
  | { type: 'TracksGivenUp'; tracks: readonly string[] }
  /** Nothing sends traffic to a retired track or the preview Service any more, or something does again. */
  | { type: 'DrainStarted'; of: 'Track' | 'Preview'; track: string; now: Millis }
  | { type: 'DrainInterrupted'; of: 'Track' | 'Preview'; track: string }
  /** It has drained, and is pruned. */
  | { type: 'TrackDrained'; track: string; objectName: string }
  | { type: 'PreviewClosed' }
  /** Behind slow proxies: the Services are to select all tracks for a while, are seen to, and have moved on. */
  | { type: 'OverlapStarted'; toward: string }
  | { type: 'OverlapWritten'; now: Millis }
  | { type: 'OverlapEnded' };

/** A transition that was made. Events, revision records and spans are derived from these. */
export interface Move {
  readonly transition: Transition;
  readonly before: ReleaseState;
  readonly after: ReleaseState;
}

export function attemptOf({ release }: ReleaseState): Attempt | undefined {
  return release.is === 'Idle' ? undefined : release.attempt;
}

export function cursorOf({ release }: ReleaseState): Cursor | undefined {
  return release.is === 'Idle' ? undefined : release.at;
}

export function stallOf({ release }: ReleaseState): Cause | undefined {
  return release.is === 'Idle' ? undefined : release.stalled;
}

export function rejectionOf({ release }: ReleaseState): Rejection | undefined {
  return release.is === 'Releasing' ? undefined : release.rejection;
}

/** The revisions that children are built from, or that a rollback would return to. */
export function revisionsBuiltOn(state: ReleaseState): Set<number> {
  const workloads = [...state.workloads.values()];
  const numbers = [
    state.accepted,
    state.live,
    attemptOf(state)?.revision,
    ...workloads.map(({ revision }) => revision),
    ...workloads.map(({ replacing }) => replacing),
    ...state.tracks.retired.map(({ revision }) => revision),
  ];
  return new Set(numbers.filter((number) => number !== undefined));
}

/** What retention must keep: those, and the two that a rejection compares each new revision with. */
export function revisionsInUse(state: ReleaseState): Set<number> {
  const rejection = rejectionOf(state);
  return new Set([...revisionsBuiltOn(state), ...(rejection ? [rejection.rejected, rejection.restored] : [])]);
}
