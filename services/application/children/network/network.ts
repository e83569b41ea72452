/**
 * Services, routes and policies. They follow the accepted spec, under one rule: until a release is Live, and after it
 * is rolled back, all that worked for the last Live revision still works.
 */
import type { ApplicationSpec } from '#shared/api/application/types.ts';
import { hasTracks } from '#shared/api/names.ts';
import type { Manifest } from '#shared/kube/object.ts';
import * as kinds from '#shared/kube/resources.ts';
import { ingressObject } from '#shared/manifests/ingress.ts';
import { budgetObject, destinationRuleObject, networkPolicyObject } from '#shared/manifests/policies.ts';
import { type Network, previewOf } from '#shared/manifests/preview.ts';
import type { Revision } from '#shared/manifests/revision.ts';
import { routeObject, rulesOf } from '#shared/manifests/route.ts';
import { ofMain, type ServicePlan } from '#shared/manifests/services.ts';
import { type Context, objectOf, runningWorkload, runningWorkloads } from '../../release/context.ts';
import { cursorOf } from '../../release/machine.ts';
import { routerNamed } from '../../routers/all.ts';
import { type Applied, apply } from '../apply.ts';
import { type ChildPlan, keyFor } from '../child-plan.ts';
import { newAndAvailable } from '../health.ts';
import { keptPolicy } from './policy.ts';
import { keptIngress, keptRoute } from './routes.ts';
import {
  aimedPorts,
  type KeptService,
  keptServices,
  ownServices,
  selectorOf,
  serviceObject,
  withPorts,
} from './services.ts';
import { provenRevision, selectionOf } from './serving.ts';

function keptSpec(context: Context, accepted: Revision, services: KeptService[]): ApplicationSpec {
  const proven = accepted.number === context.state.accepted ? provenRevision(context) : undefined;
  if (!proven) return accepted.spec;
  const change = { context, accepted, proven, services };
  return {
    ...accepted.spec,
    route: keptRoute(change),
    ingress: keptIngress(change),
    networkPolicy: keptPolicy(change),
  };
}

function networkAt(context: Context, revision: Revision): Network {
  const app = context.observed.app.metadata;
  const kept = keptServices(context, revision);
  const services = kept.map((service) =>
    withPorts(
      service,
      aimedPorts(context, service).map(({ port }) => port),
    ),
  );
  const own = ownServices(context, revision);
  const previewed = context.state.tracks.candidate ? ofMain(own) : [];
  const atCandidate = previewed.map((service) => {
    const ports = aimedPorts(context, service, 'Candidate').flatMap(({ port, reaches }) => (reaches ? [port] : []));
    return { ...service, spec: { ...service.spec, ports } };
  });
  const spec = keptSpec(context, revision, kept);
  return {
    app,
    spec,
    services,
    preview: previewOf(app.name, atCandidate),
    own: { spec: revision.spec, services: own },
  };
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

/** A budget counts the pods that the Services select: only those can stand in for each other. */
function budgets(context: Context, revision: Revision): Manifest[] {
  const leaving = runningWorkloads(context)
    .map(({ workload }) => workload)
    .filter(({ name }) => !revision.workloads.has(name));
  return [...revision.workloads.values(), ...leaving]
    .filter(({ disruptionBudget }) => disruptionBudget)
    .map((workload) => {
      const selector = selectorOf(context, workload.name, selectionOf(context, workload.name));
      return budgetObject(context.observed.app.metadata, workload, selector);
    });
}

function policies(context: Context, revision: Revision, { app, spec, services, preview }: Network): Applied[] {
  const policy = (resource: kinds.Resource, object: Manifest): Applied => ({ role: 'network', resource, object });
  const desired = budgets(context, revision).map((budget) => policy(kinds.disruptionBudgets, budget));
  if (spec.networkPolicy) {
    desired.push(policy(kinds.networkPolicies, networkPolicyObject(app, spec, context.observed.scraperNamespace)));
  }
  const trafficPolicy = spec.mesh?.trafficPolicy;
  if (!trafficPolicy) return desired;
  const meshed = [...ofMain(services).slice(0, 1), ...(preview ? [preview] : [])];
  const rules = meshed.map(({ name }) => destinationRuleObject(app, name, trafficPolicy));
  return [...desired, ...rules.map((rule) => policy(kinds.destinationRules, rule))];
}

/** By `keyFor`. A router's object takes the place of the app's own of that name. */
function desiredFor(context: Context, revision: Revision): Map<string, Applied> {
  const network = networkAt(context, revision);
  const desired = [
    ...previewService(context, network),
    ...network.services.map((plan) => service(context, plan)),
    ...routes(context, network),
    ...routerObjects(context, network),
    ...policies(context, revision, network),
  ];
  return new Map(desired.map((one) => [keyFor(one.object), one]));
}

export function networkChildren(context: Context, accepted: Revision): ChildPlan[] {
  const live = context.revisions.find(context.state.live);
  return [...desiredFor(context, accepted)].map(([key, one]) => {
    const fallback = live && (() => desiredFor(context, live).get(key)?.object);
    return apply(context.observed, { ...one, fallback });
  });
}
