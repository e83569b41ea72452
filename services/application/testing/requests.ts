/** Follows a request through the model's objects, as proxies and kube-proxy would. */
import type { StringMap } from '#shared/kube/object.ts';
import type { ModelObject } from './objects.ts';
import type { World } from './world.ts';

export interface Backend {
  name: string;
  port?: number;
}

export function podsSelectedBy(world: World, selector: StringMap = {}): ModelObject[] {
  return world
    .list('Pod')
    .filter(({ metadata }) => Object.entries(selector).every(([key, value]) => metadata.labels?.[key] === value))
    .filter(({ status }) => status?.containerStatuses?.some(({ ready }) => ready));
}

/** The container port that a Service's port leads to in this pod, if the pod listens there. */
export function arrivalIn(pod: ModelObject, service: ModelObject, port: number, protocol: string): number | undefined {
  const target = service.spec.ports?.find((one) => one.port === port && one.protocol === protocol)?.targetPort;
  return pod.spec.containers
    ?.flatMap(({ ports = [] }) => ports)
    .find((one) => one.protocol === protocol && (one.name === target || one.containerPort === target))?.containerPort;
}

function longestMatch(rules: { prefix: string; backend?: Backend }[], path: string): Backend | undefined {
  const matching = rules.filter(({ prefix }) => path.startsWith(prefix));
  return matching.sort((one, other) => other.prefix.length - one.prefix.length)[0]?.backend;
}

/** Where an HTTPRoute or an Ingress sends the path, apart from the candidate's share. */
export function backendFor({ kind, spec: { rules = [] } }: ModelObject, path: string): Backend | undefined {
  if (kind === 'HTTPRoute') {
    const all = rules.map(({ matches, backendRefs }) => ({
      prefix: matches?.[0]?.path?.value ?? '/',
      backend: backendRefs?.[0],
    }));
    return longestMatch(all, path);
  }
  const paths = rules.flatMap(({ http }) => http?.paths ?? []);
  const all = paths.map(({ path: prefix, backend: { service } }) => ({
    prefix,
    backend: { name: service.name, port: service.port.number },
  }));
  return longestMatch(all, path);
}
