/** Services, routes and policies: as the accepted spec has them, aimed at the pods that are to serve. */
import type { IPodTemplateSpec } from 'kubernetes-models/v1';
import type { ApplicationSpec } from '#shared/api/application/types.ts';
import { hasTracks } from '#shared/api/names.ts';
import type { Manifest } from '#shared/kube/object.ts';
import * as kinds from '#shared/kube/resources.ts';
import { ingressObject } from '#shared/manifests/ingress.ts';
import { labelsOf, manifest } from '#shared/manifests/manifest.ts';
import { budgetObject, destinationRuleObject, networkPolicyObject } from '#shared/manifests/policies.ts';
import { type Network, networkOf } from '#shared/manifests/preview.ts';
import { routeObject, rulesOf } from '#shared/manifests/route.ts';
import { aimedAt, ofMain, type ServicePlan, servicesOf } from '#shared/manifests/services.ts';
import { workloadsOf } from '#shared/manifests/workloads.ts';
import { type Context, objectOf, replacedWorkload, runningWorkload, workloadIn } from '../release/context.ts';
import { candidateWorkload } from '../release/drivers/tracks.ts';
import { attemptOf, cursorOf, rejectionOf } from '../release/machine.ts';
import { routerNamed } from '../routers/all.ts';
import type { Selection } from '../routers/router.ts';
import { type Applied, apply } from './apply.ts';
import { type ChildPlan, keyFor } from './child-plan.ts';
import { newAndAvailable } from './health.ts';

/** The pods that a workload's own Services select. */
function selectionOf({ state }: Context, workload: string | undefined): Selection {
  const cursor = cursorOf(state);
  return cursor?.traffic && hasTracks(workload) ? routerNamed(cursor.routing).selection(cursor.traffic) : 'Stable';
}

/** The templates of the pods behind a workload's Service, with the one that most surely serves first. */
function templatesBehind(context: Context, name: string, selection: Selection): IPodTemplateSpec[] {
  const current = (runningWorkload(context, name) ?? workloadIn(context, context.state.accepted, name))?.workload;
  const before = replacedWorkload(context, name)?.workload;
  const pods = current && objectOf(context, current)?.pods;
  const currentServes = pods !== undefined && newAndAvailable(pods) > 0 && pods.updated < pods.total;
  const stable = currentServes ? [current, before] : [before, current];
  const candidate = selection === 'Stable' ? undefined : candidateWorkload(context)?.workload;
  const behind = selection === 'Candidate' ? [candidate] : [...stable, candidate];
  return behind.flatMap((workload) => workload?.template ?? []);
}

/** `track` labels the Service itself, which marks the preview Service. */
function serviceObject(context: Context, plan: ServicePlan, selection: Selection, track?: string): Manifest {
  const { metadata } = context.observed.app;
  const { stable, candidate } = context.state.tracks;
  const workload = plan.workload?.name;
  const tracks = { Stable: stable, Candidate: candidate?.track, Both: undefined };
  const selected = hasTracks(workload) ? tracks[selection] : undefined;
  const selector = workload ? labelsOf(metadata.name, workload, selected) : plan.spec.selector;
  const ports = aimedAt(plan, workload ? templatesBehind(context, workload, selection) : []);
  const { name, annotations } = plan;
  const spec = { ...plan.spec, selector, ports };
  return manifest(kinds.services, metadata, { name, workload, track, annotations }, { spec });
}

/** With no workload: those of the whole app. */
function hasReadyPods(context: Context, name?: string): boolean {
  if (name === undefined) return context.state.live !== undefined;
  const workload = runningWorkload(context, name)?.workload;
  const pods = workload && objectOf(context, workload)?.pods;
  return pods !== undefined && pods.wanted > 0 && newAndAvailable(pods) >= pods.wanted;
}

function service(context: Context, plan: ServicePlan): Applied {
  const workload = plan.workload?.name;
  return {
    role: hasTracks(workload) ? 'traffic' : 'network',
    resource: kinds.services,
    object: serviceObject(context, plan, selectionOf(context, workload)),
    mayAdopt: () => hasReadyPods(context, workload),
  };
}

function previewService(context: Context, { preview }: Network): Applied[] {
  const { candidate } = context.state.tracks;
  if (!preview || !candidate) return [];
  const object = serviceObject(context, preview, 'Candidate', candidate.track);
  return [{ role: 'traffic', resource: kinds.services, object }];
}

/** The route and the Ingress as they are with no candidate. */
function routes(context: Context, { app, spec: { route, ingress }, services }: Network): Applied[] {
  const desired: Applied[] = [];
  if (route) {
    const object = routeObject(app, route, rulesOf(app, route, services));
    desired.push({ role: 'network', resource: kinds.httpRoutes, object });
  }
  if (ingress) {
    const object = ingressObject(app, ingress);
    desired.push({ role: 'network', resource: kinds.ingresses, object, mayAdopt: () => hasReadyPods(context) });
  }
  return desired;
}

function routerObjects({ state }: Context, network: Network): Applied[] {
  const cursor = cursorOf(state);
  const { candidate } = state.tracks;
  if (!cursor || !candidate) return [];
  const { preview } = network;
  const split = preview && cursor.traffic && { ...cursor.traffic, track: candidate.track, preview };
  return routerNamed(cursor.routing)
    .objects(network, split)
    .map(({ resource, object }) => ({ role: 'traffic', resource, object }));
}

function policies({ observed, state }: Context, { app, spec, services, preview }: Network): Applied[] {
  const policy = (resource: kinds.Resource, object: Manifest): Applied => ({ role: 'network', resource, object });
  const budgeted = workloadsOf(spec).filter(({ disruptionBudget }) => disruptionBudget);
  const desired = budgeted.map((workload) => policy(kinds.disruptionBudgets, budgetObject(app, workload)));
  if (spec.networkPolicy) {
    desired.push(policy(kinds.networkPolicies, networkPolicyObject(app, spec, observed.scraperNamespace)));
  }
  const trafficPolicy = spec.mesh?.trafficPolicy;
  if (!trafficPolicy) return desired;
  const meshed = [...ofMain(services).slice(0, 1), ...(preview && state.tracks.candidate ? [preview] : [])];
  const rules = meshed.map(({ name }) => destinationRuleObject(app, name, trafficPolicy));
  return [...desired, ...rules.map((rule) => policy(kinds.destinationRules, rule))];
}

/** By `keyFor`. A router's object takes the place of the app's own of that name. */
function desiredFor(context: Context, spec: ApplicationSpec): Map<string, Applied> {
  const network = networkOf(context.observed.app.metadata, spec);
  const desired = [
    ...previewService(context, network),
    ...network.services.map((plan) => service(context, plan)),
    ...routes(context, network),
    ...routerObjects(context, network),
    ...policies(context, network),
  ];
  return new Map(desired.map((one) => [keyFor(one.object), one]));
}

/**
 * Pods that still run, or run again, may call a Service that the accepted spec no longer has. It stays, unless an edit
 * of its own removed it after a rejection.
 */
function inheritedServices(context: Context): Applied[] {
  const { observed, revisions, state } = context;
  const plansOf = (number: number | undefined): ServicePlan[] => {
    const revision = revisions.find(number);
    return revision ? servicesOf(observed.app.metadata.name, revision.spec) : [];
  };
  const rejected = plansOf(rejectionOf(state)?.rejected).map(({ name }) => name);
  const earlier = [attemptOf(state)?.revision, state.live].filter((number) => number !== state.accepted);
  return earlier
    .flatMap(plansOf)
    .filter(({ name }) => !rejected.includes(name))
    .map((plan) => service(context, plan));
}

export function networkChildren(context: Context, spec: ApplicationSpec): ChildPlan[] {
  const desired = desiredFor(context, spec);
  for (const inherited of inheritedServices(context)) {
    if (!desired.has(keyFor(inherited.object))) desired.set(keyFor(inherited.object), inherited);
  }
  const live = context.revisions.find(context.state.live);
  return [...desired].map(([key, one]) => {
    const fallback = live && (() => desiredFor(context, live.spec).get(key)?.object);
    return apply(context.observed, { ...one, fallback });
  });
}
