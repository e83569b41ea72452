/** Services, routes and policies: as the accepted spec has them, aimed at the pods that are to serve. */
import type { IPodTemplateSpec } from 'kubernetes-models/v1';
import type { ApplicationSpec } from '#shared/api/application/types.ts';
import { MAIN } from '#shared/api/names.ts';
import type { Candidate } from '#shared/api/revision/ledger.ts';
import type { Manifest } from '#shared/kube/object.ts';
import * as kinds from '#shared/kube/resources.ts';
import { canaryIngressObject, ingressObject } from '#shared/manifests/ingress.ts';
import { labelsOf, manifest } from '#shared/manifests/manifest.ts';
import { budgetObject, destinationRuleObject, networkPolicyObject } from '#shared/manifests/policies.ts';
import { type Preview, previewOf } from '#shared/manifests/preview.ts';
import { routeObject } from '#shared/manifests/route.ts';
import { aimedAt, ofMain, type ServicePlan, servicesOf } from '#shared/manifests/services.ts';
import { workloadsOf } from '#shared/manifests/workloads.ts';
import { type Applied, apply } from './apply.ts';
import { newAndAvailable } from './health.ts';
import { maybeRevision, objectOf, type Pass, workloadIn } from '../release/context.ts';
import { isMixed } from '../release/plan.ts';
import { keyFor, type ChildPlan } from './child-plan.ts';

/** The track that the main workload's Services select. Undefined is all of them. */
export function selectedTrack({ ledger: { candidate, track } }: Pass): string | undefined {
  if (!candidate?.traffic) return track;
  const { routing, traffic } = candidate;
  if (isMixed(routing, traffic)) return undefined;
  return traffic.switched || (routing === 'Replicas' && traffic.weight === 100) ? candidate.track : track;
}

/** The templates of the pods behind a workload's Services, with the one that most surely serves first. */
function templatesBehind(pass: Pass, name: string, track: string | undefined): IPodTemplateSpec[] {
  const { running, replacing, candidate, accepted } = pass.ledger;
  const now = workloadIn(pass, running[name] ?? accepted, name)?.workload;
  const pods = now && objectOf(pass, now)?.pods;
  const before = workloadIn(pass, replacing[name], name)?.workload;
  const live = pods && newAndAvailable(pods) > 0 && pods.updated < pods.total ? [now, before] : [before, now];
  const tried = name === MAIN ? workloadIn(pass, candidate?.revision, MAIN)?.workload : undefined;
  const behind = !tried || track === pass.ledger.track ? live : [...(track === undefined ? live : []), tried];
  return behind.flatMap((workload) => workload?.template ?? []);
}

function serviceObject(pass: Pass, plan: ServicePlan, previewed?: string): Manifest {
  const { metadata } = pass.seen.app;
  const workload = plan.workload?.name;
  const track = workload === MAIN ? (previewed ?? selectedTrack(pass)) : undefined;
  const selector = workload ? labelsOf(metadata.name, workload, track) : plan.spec.selector;
  const ports = aimedAt(plan, workload ? templatesBehind(pass, workload, track) : []);
  const { name, annotations } = plan;
  const spec = { ...plan.spec, selector, ports };
  return manifest(kinds.services, metadata, { name, workload, track: previewed, annotations }, { spec });
}

function hasReadyPods(pass: Pass, name: string | undefined): boolean {
  const { live, running } = pass.ledger;
  if (name === undefined) return live !== undefined;
  const workload = workloadIn(pass, running[name], name)?.workload;
  const pods = workload && objectOf(pass, workload)?.pods;
  return pods !== undefined && pods.wanted > 0 && newAndAvailable(pods) >= pods.wanted;
}

function service(pass: Pass, plan: ServicePlan): Applied {
  const workload = plan.workload?.name;
  const role = workload === MAIN ? 'traffic' : 'network';
  const mayAdopt = (): boolean => hasReadyPods(pass, workload);
  return { role, resource: kinds.services, object: serviceObject(pass, plan), mayAdopt };
}

function routers(pass: Pass, spec: ApplicationSpec, plans: ServicePlan[], preview: Preview | undefined): Applied[] {
  const { metadata: app } = pass.seen.app;
  const { candidate } = pass.ledger;
  const split = preview && candidate?.traffic && { ...candidate.traffic, track: candidate.track, preview };
  const uses = (routing: Candidate['routing']): boolean => candidate?.routing === routing;
  const wanted: Applied[] = [];
  if (spec.route) {
    const object = routeObject(app, spec.route, plans, uses('Gateway') ? split : undefined);
    wanted.push({ role: uses('Gateway') ? 'traffic' : 'network', resource: kinds.httpRoutes, object });
  }
  if (spec.ingress) {
    const [resource, mayAdopt] = [kinds.ingresses, (): boolean => hasReadyPods(pass, undefined)];
    wanted.push({ role: 'network', resource, object: ingressObject(app, spec.ingress), mayAdopt });
    const object = split && uses('Nginx') ? canaryIngressObject(app, spec.ingress, split) : undefined;
    if (object) wanted.push({ role: 'traffic', resource, object });
  }
  return wanted;
}

function policies({ seen }: Pass, spec: ApplicationSpec, meshed: ServicePlan[]): Applied[] {
  const { metadata: app } = seen.app;
  const policy = (resource: kinds.Resource, object: Manifest): Applied => ({ role: 'network', resource, object });
  const { trafficPolicy } = spec.mesh ?? {};
  const budgets = workloadsOf(spec).filter(({ disruptionBudget }) => disruptionBudget);
  return [
    ...budgets.map((workload) => policy(kinds.disruptionBudgets, budgetObject(app, workload))),
    ...(spec.networkPolicy
      ? [policy(kinds.networkPolicies, networkPolicyObject(app, spec, seen.scraperNamespace))]
      : []),
    ...meshed.flatMap(({ name }) =>
      trafficPolicy ? [policy(kinds.destinationRules, destinationRuleObject(app, name, trafficPolicy))] : [],
    ),
  ];
}

function networkOf(pass: Pass, spec: ApplicationSpec): Applied[] {
  const { name: app } = pass.seen.app.metadata;
  const { candidate } = pass.ledger;
  const plans = servicesOf(app, spec);
  const preview = candidate && previewOf(app, plans);
  const previewService: Applied[] = preview
    ? [{ role: 'traffic', resource: kinds.services, object: serviceObject(pass, preview, candidate.track) }]
    : [];
  return [
    ...previewService,
    ...plans.map((plan) => service(pass, plan)),
    ...routers(pass, spec, plans, preview),
    ...policies(pass, spec, [...ofMain(plans).slice(0, 1), ...(preview ? [preview] : [])]),
  ];
}

/**
 * Pods that still run, or run again, may call a Service that the accepted spec no longer has. It stays, unless it was
 * removed by an edit of its own while a rejected release is held.
 */
function inheritedServices(pass: Pass): Applied[] {
  const { attempt, live, hold, accepted } = pass.ledger;
  const plansOf = (number: number | undefined): ServicePlan[] => {
    const revision = maybeRevision(pass, number);
    return revision ? servicesOf(pass.seen.app.metadata.name, revision.spec) : [];
  };
  const rejected = plansOf(hold?.rejected).map(({ name }) => name);
  const earlier = [attempt?.revision, live].filter((number) => number !== accepted).flatMap(plansOf);
  return earlier.filter(({ name }) => !rejected.includes(name)).map((plan) => service(pass, plan));
}

export function networkChildren(pass: Pass, spec: ApplicationSpec): ChildPlan[] {
  const live = maybeRevision(pass, pass.ledger.live)?.spec;
  const wanted = new Map<string, Applied>();
  for (const one of [...networkOf(pass, spec), ...inheritedServices(pass)]) {
    if (!wanted.has(keyFor(one.object))) wanted.set(keyFor(one.object), one);
  }
  return [...wanted].map(([key, one]) => {
    const fallback = live && (() => networkOf(pass, live).find(({ object }) => keyFor(object) === key)?.object);
    return apply(pass.seen, { ...one, fallback });
  });
}
