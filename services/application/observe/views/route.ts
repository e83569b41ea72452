/** Where an Ingress or a route sends requests, and what a route's Gateways say of it. */
import type { IIngressSpec } from 'kubernetes-models/networking.k8s.io/v1';
import type { KubeObject } from '#shared/kube/object.ts';

/** A Service of the app's namespace. */
export interface Backend {
  service: string;
  /** A number or a name. */
  port?: number | string;
}

/** What one of a route's `parentRefs` has said of it. */
export interface ParentView {
  /** Such as "Gateway infra/public". */
  name: string;
  /** `Outdated`: it has accepted an earlier generation, and not yet this one. */
  answer: 'Accepted' | 'Refused' | 'Outdated' | 'None';
  /** Its words, if it refuses the route. */
  refusal?: string;
  /** Its words, if it cannot use a backend. */
  unresolved?: string;
}

interface Reference {
  group?: string;
  kind?: string;
  namespace?: string;
  name: string;
  sectionName?: string;
  port?: number;
}

interface RawCondition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
  observedGeneration?: number;
}

export interface RawRoute extends KubeObject {
  spec?: { parentRefs?: Reference[]; rules?: { backendRefs?: Reference[] }[] };
  status?: { parents?: { parentRef: Reference; conditions?: RawCondition[] }[] };
}

export interface RawIngress extends KubeObject {
  spec?: IIngressSpec;
}

/** With this port, AWS's controller takes the backend's name for that of an action in an annotation. */
const ACTION_PORT = 'use-annotation';
const LONGEST_WORDS = 500;

export function backendsOfIngress({ spec }: RawIngress): Backend[] {
  const paths = (spec?.rules ?? []).flatMap(({ http }) => http?.paths ?? []);
  return [spec?.defaultBackend, ...paths.map(({ backend }) => backend)]
    .flatMap((backend) => backend?.service ?? [])
    .map(({ name, port }) => ({ service: name, port: port?.number ?? port?.name }))
    .filter(({ port }) => port !== ACTION_PORT);
}

export function backendsOfRoute({ metadata, spec }: RawRoute): Backend[] {
  const isLocalService = ({ group, kind = 'Service', namespace = metadata.namespace }: Reference): boolean =>
    !group && kind === 'Service' && namespace === metadata.namespace;
  return (spec?.rules ?? [])
    .flatMap(({ backendRefs = [] }) => backendRefs.filter(isLocalService))
    .map(({ name, port }) => ({ service: name, port }));
}

function wordsOf(condition: RawCondition | undefined): string | undefined {
  return condition && [condition.reason, condition.message].filter(Boolean).join(': ').slice(0, LONGEST_WORDS);
}

export function parentsOf({ metadata, spec, status }: RawRoute): ParentView[] {
  const nameOf = ({ kind = 'Gateway', namespace = metadata.namespace, name }: Reference): string =>
    `${kind} ${namespace}/${name}`;
  // A controller may answer for the whole Gateway where the route names one listener.
  const isAbout = (wanted: Reference, answered: Reference): boolean =>
    nameOf(wanted) === nameOf(answered) &&
    (answered.sectionName ?? wanted.sectionName) === wanted.sectionName &&
    (answered.port ?? wanted.port) === wanted.port;
  const isCurrent = ({ observedGeneration = metadata.generation }: RawCondition): boolean =>
    observedGeneration === metadata.generation;

  return (spec?.parentRefs ?? []).map((wanted): ParentView => {
    const answers = (status?.parents ?? []).filter(({ parentRef }) => isAbout(wanted, parentRef));
    const conditions = answers.flatMap(({ conditions = [] }) => conditions);
    const saying = (type: string, value: string): RawCondition[] =>
      conditions.filter((condition) => condition.type === type && condition.status === value);
    const name = nameOf(wanted);
    const refusal = wordsOf(saying('Accepted', 'False').find(isCurrent));
    if (refusal !== undefined) return { name, answer: 'Refused', refusal };
    const accepted = saying('Accepted', 'True');
    if (!accepted.some(isCurrent)) return { name, answer: accepted.length > 0 ? 'Outdated' : 'None' };
    return { name, answer: 'Accepted', unresolved: wordsOf(saying('ResolvedRefs', 'False').find(isCurrent)) };
  });
}
