/** The Kubernetes Events about an Application. */
import type { ApplicationStatus } from '#shared/api/application/types.ts';
import { conditionOf } from '#shared/api/conditions.ts';
import { applications } from '#shared/api/kinds.ts';
import { trackName } from '#shared/manifests/names.ts';
import { type Event, targetOf } from '#shared/runtime/decision.ts';
import type { Observed } from '../observe/observed.ts';
import type { Context } from '../release/context.ts';
import { attemptOf, type Move } from '../release/machine.ts';

type News = Omit<Event, 'about'>;

function normal(reason: string, message: string): News[] {
  return [{ type: 'Normal', reason, message }];
}

function warning(reason: string, message: string): News[] {
  return [{ type: 'Warning', reason, message }];
}

function newsOf({ app }: Observed, { transition, before, after }: Move): News[] {
  const revision = attemptOf(before)?.revision ?? 0;
  switch (transition.type) {
    case 'Started':
      if (before.live === undefined) return [];
      return normal('ReleaseStarted', `releasing revision ${transition.revision} in place of ${before.live}`);
    case 'TrafficShifted': {
      const { step, traffic } = transition;
      if (step === undefined) return [];
      return normal('StepReached', `revision ${revision} is at step ${step}, weight ${traffic.weight}`);
    }
    case 'CandidatePromoted': {
      const name = trackName(app.metadata.name, after.tracks.stable);
      return normal('Promoted', `Deployment ${name} serves revision ${revision}`);
    }
    case 'Completed':
      return normal('Live', `revision ${revision} is live`);
    case 'Rejected': {
      const { restored, message } = transition.rejection;
      return warning('RollingBack', `going back to revision ${restored}: ${message}`);
    }
    case 'CommandAnswered': {
      const { value, refused } = transition.command;
      const quoted = JSON.stringify(value);
      return refused ? warning('CommandIgnored', `${quoted}: ${refused}`) : normal('CommandTaken', quoted);
    }
    default:
      return [];
  }
}

/** Much that stalls an app is no transition of its release, such as a refused child. */
function newsOfStall({ app }: Observed, status: ApplicationStatus): News[] {
  const before = conditionOf(app, 'Stalled');
  const after = conditionOf({ status }, 'Stalled');
  return after?.status === 'True' && after.reason !== before?.reason ? warning(after.reason, after.message) : [];
}

/** `status` is the one that this reconcile writes, if it writes one. */
export function eventsOf({ observed, moves }: Context, status: ApplicationStatus | undefined): Event[] {
  const about = { resource: applications, target: targetOf(observed.app) };
  const news = [...moves.flatMap((move) => newsOf(observed, move)), ...(status ? newsOfStall(observed, status) : [])];
  return news.map((one) => ({ about, ...one }));
}
