/** Whether the app's Gateways have taken its routes. */
import type { Cause } from '#shared/api/conditions.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import type { Observed } from '../observe/observed.ts';
import type { Child } from '../observe/views/child.ts';
import type { ParentView } from '../observe/views/route.ts';
import { describe } from './child-plan.ts';
import { joinCauses, type Trouble } from './health.ts';
import { claimOn } from './ownership.ts';

/** A Gateway that does not exist never answers. One that has answered before does exist, and may just be slow. */
const PATIENCE: Record<'None' | 'Outdated', Millis> = { None: 30_000, Outdated: 120_000 };

function routesOf({ app, children }: Observed): Child[] {
  const routes = [...children.values()].filter(({ route, metadata }) => route && !metadata.deletionTimestamp);
  return routes.filter((route) => claimOn(app, route) !== 'Foreign');
}

function lackOfAcceptance(route: Child, { name, answer, refusal = '' }: ParentView): Trouble[] {
  const reason = 'RouteNotAccepted';
  if (answer === 'Accepted') return [];
  if (answer === 'Refused') return [{ reason, message: `${name} refuses ${describe(route)}: ${refusal}` }];
  const message =
    answer === 'None'
      ? `${name} has not accepted ${describe(route)}: check that it exists, and that its controller runs`
      : `${name} has not accepted the last change of ${describe(route)}`;
  return [{ reason, message, from: (route.route?.changedAt ?? Infinity) + PATIENCE[answer] }];
}

function unresolvedBackend(route: Child, { name, unresolved }: ParentView): Trouble[] {
  if (unresolved === undefined) return [];
  return [{ reason: 'BackendNotFound', message: `${name} cannot use a backend of ${describe(route)}: ${unresolved}` }];
}

function forEachParent(observed: Observed, ask: (route: Child, parent: ParentView) => Trouble[]): Trouble[] {
  return routesOf(observed).flatMap((route) => route.route?.parents.flatMap((parent) => ask(route, parent)) ?? []);
}

/** Undefined once every parent has accepted each route as it now is. */
export function whyRouteIsNotAccepted(observed: Observed): Cause | undefined {
  return joinCauses(forEachParent(observed, lackOfAcceptance));
}

export function routeTroubles(observed: Observed): Trouble[] {
  return [...forEachParent(observed, lackOfAcceptance), ...forEachParent(observed, unresolvedBackend)];
}
