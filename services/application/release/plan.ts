/** A strategy as a list of steps. BlueGreen is a Canary that goes from 0 to 100 in one. */
import type { ApplicationSpec, Step } from '#shared/api/application/types.ts';
import type { Routing, Traffic } from '#shared/api/revision/ledger.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { canarySpecOf, isNginx } from '#shared/manifests/ingress.ts';
import type { AppName } from '#shared/manifests/manifest.ts';
import { previewOf } from '#shared/manifests/preview.ts';
import { routeReaches } from '#shared/manifests/route.ts';
import { servicesOf } from '#shared/manifests/services.ts';

export interface PlannedStep {
  traffic: Traffic;
  hold: Millis;
  manual?: boolean;
  analysed?: boolean;
}

/** How long a proxy may take to learn of a change, with a margin. */
export const PROXY_LAG: Millis = 3000;

/** What comes after every plan's steps. */
export const SWITCH: PlannedStep = { traffic: { weight: 100, switched: true }, hold: PROXY_LAG };

const DEFAULT_STEPS: Step[] = [10, 30, 50, 100].map((weight) => ({ weight, holdSeconds: 60 }));

export function timesOf({
  rolloutConfig = {},
}: ApplicationSpec): Record<'deadline' | 'drain' | 'keep' | 'noData', Millis> {
  const { progressDeadlineSeconds = 600, drainSeconds = 5, scaleDownDelaySeconds = 300, analysis } = rolloutConfig;
  return {
    deadline: progressDeadlineSeconds * 1000,
    drain: drainSeconds * 1000,
    keep: scaleDownDelaySeconds * 1000,
    noData: (analysis?.noDataSeconds ?? 300) * 1000,
  };
}

export function usesCandidate({ rolloutStrategy }: ApplicationSpec): boolean {
  return rolloutStrategy === 'BlueGreen' || rolloutStrategy === 'Canary';
}

export function stepsOf(spec: ApplicationSpec): PlannedStep[] {
  const { steps = DEFAULT_STEPS, analysis, autoPromote = true } = spec.rolloutConfig ?? {};
  if (spec.rolloutStrategy === 'BlueGreen') {
    const preview = { traffic: { weight: 0 }, hold: 0, manual: true };
    const trial = { ...SWITCH, hold: timesOf(spec).keep, analysed: true };
    return [...(autoPromote ? [] : [preview]), ...(analysis ? [trial] : [])];
  }
  if (spec.rolloutStrategy !== 'Canary') return [];
  return steps.map(({ weight, header, holdSeconds = 0, manual }) => {
    return { traffic: { weight, header }, hold: holdSeconds * 1000, manual, analysed: !!analysis && weight > 0 };
  });
}

/** Where a step that was at `index` stands among edited steps. Removing steps must not carry it past a later one. */
export function placeAmong(steps: PlannedStep[], { traffic, manual }: PlannedStep, index: number): number {
  if (steps[index]?.traffic.weight === traffic.weight && steps[index].manual === manual) return index;
  const heavyEnough = steps.findIndex((step) => step.traffic.weight >= traffic.weight);
  const last = traffic.switched ? steps.length : Math.max(0, steps.length - 1);
  return Math.min(index, heavyEnough >= 0 ? heavyEnough : last);
}

/** The routers of the spec that send anything to the main workload. */
export function routersOf(app: AppName, spec: ApplicationSpec): Routing[] {
  const services = servicesOf(app.name, spec);
  const preview = previewOf(app.name, services);
  const gateway = preview && spec.route && routeReaches(app, spec.route, services, preview);
  const nginx = preview && spec.ingress && canarySpecOf(spec.ingress, preview);
  return [...(gateway ? ['Gateway' as const] : []), ...(nginx ? ['Nginx' as const] : [])];
}

export function routingOf(app: AppName, spec: ApplicationSpec): Routing {
  if (spec.rolloutStrategy !== 'Canary') return 'Switch';
  const usual = (router: Routing): boolean => router === 'Gateway' || (!!spec.ingress && isNginx(spec.ingress));
  return spec.rolloutConfig?.trafficRouting ?? routersOf(app, spec).find(usual) ?? 'Replicas';
}

export function isRouter(routing: Routing): boolean {
  return routing === 'Gateway' || routing === 'Nginx';
}

/** Both tracks are behind the same Services, and share the traffic by their numbers of pods. */
export function isMixed(routing: Routing, traffic: Traffic | undefined): boolean {
  return routing === 'Replicas' && traffic !== undefined && traffic.weight > 0 && traffic.weight < 100;
}

/** The candidate's pods for this traffic, beside a live track of this size. */
export function shareOf(routing: Routing, { weight }: Traffic, live: number): number {
  if (routing === 'Switch' || weight === 100) return live;
  const share = Math.ceil((live * weight) / (routing === 'Replicas' ? 100 - weight : 100));
  return Math.min(live, Math.max(1, share));
}
