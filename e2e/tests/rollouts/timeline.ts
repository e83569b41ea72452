/** Every state that a namespace went through, in the order in which the API server stored the changes. */
import type { Space } from '#e2e/harness/index.ts';
import type { Application } from '#shared/api/application/types.ts';
import { applications } from '#shared/api/kinds.ts';
import { Label } from '#shared/api/names.ts';
import type { KubeObject, StringMap } from '#shared/kube/object.ts';
import { deployments, httpRoutes, ingresses, services } from '#shared/kube/resources.ts';

/** The fields that are read here, of whichever Kind has them. */
interface Stored extends KubeObject {
  spec: {
    replicas?: number;
    hpa?: object;
    selector?: StringMap;
    rules?: { backendRefs?: { name: string }[]; http?: { paths: { backend: { service: { name: string } } }[] } }[];
  };
  status?: { availableReplicas?: number };
}

interface Change {
  kind: string;
  type: string;
  object: Stored;
}

type State = Map<string, Change>;

const all = (state: State, ...kinds: string[]): Stored[] =>
  [...state.values()].filter(({ kind }) => kinds.includes(kind)).map(({ object }) => object);

const selectedBy = (service: Stored | undefined): string | undefined => service?.spec.selector?.[Label.track];

const deploymentOf = (state: State, track: string): Stored | undefined =>
  all(state, deployments.kind).find(({ metadata }) => metadata.labels?.[Label.track] === track);

function backendsIn(state: State): string[] {
  return all(state, httpRoutes.kind, ingresses.kind)
    .flatMap(({ spec }) => spec.rules ?? [])
    .flatMap(({ backendRefs = [], http }) => [...backendRefs, ...(http?.paths ?? []).map((one) => one.backend.service)])
    .map(({ name }) => name);
}

function deadEnds(state: State): string[] {
  const backends = backendsIn(state);
  const missing = backends.filter((name) => !state.has(`${services.kind}/${name}`));
  const empty = all(state, services.kind).filter((service) => {
    const [{ name }, track] = [service.metadata, selectedBy(service)];
    const isInUse = !name.endsWith('-preview') || backends.includes(name);
    return isInUse && track !== undefined && !deploymentOf(state, track)?.spec.replicas;
  });
  return [
    ...missing.map((name) => `a route names the missing Service ${name}`),
    ...empty.map((service) => `${service.metadata.name} selects track ${selectedBy(service)}, which has no pods`),
  ];
}

function earlySwitch(state: State, before: Stored | undefined, service: Stored): string[] {
  const track = selectedBy(service);
  if (!before || track === undefined || track === selectedBy(before)) return [];
  const [app, deployment] = [all(state, applications.kind)[0], deploymentOf(state, track)];
  const [wanted = 0, available = 0] = [
    (app?.spec.hpa ? deployment : app)?.spec.replicas,
    deployment?.status?.availableReplicas,
  ];
  const isEarly = available < wanted && !service.metadata.name.endsWith('-preview');
  return isEarly ? [`${service.metadata.name} went to track ${track} at ${available} of ${wanted} pods`] : [];
}

/** For a namespace with one Application. It must be opened before that is created. */
export class Timeline {
  readonly #changes: Change[] = [];

  constructor({ cluster, namespace, scope }: Space) {
    const end = new AbortController();
    scope.teardown(end.abort.bind(end));
    const routes = cluster.lacks('gateway') ? [] : [httpRoutes];
    for (const resource of [applications, deployments, services, ingresses, ...routes]) {
      void (async () => {
        for await (const { type, object } of cluster.api.watch(resource, namespace, end.signal))
          this.#changes.push({ kind: resource.kind, type, object: object as Stored });
      })();
    }
  }

  /** Each version of the Application, oldest first. */
  get applications(): Application[] {
    return this.#versionsOf(applications.kind) as Application[];
  }

  /** The reasons that the Application has given since it was as read. The watch may have been behind that read. */
  reasonsSince({ metadata }: Application): (string | undefined)[] {
    const later = this.applications.filter(
      (app) => Number(app.metadata.resourceVersion) >= Number(metadata.resourceVersion),
    );
    return [...new Set(later.map(({ status }) => status?.reason))];
  }

  /** Each version of each Deployment, oldest first. */
  get deployments(): Stored[] {
    return this.#versionsOf(deployments.kind);
  }

  /** The names of all objects of a Kind that there have been. */
  namesOf(kind: string): string[] {
    return [...new Set(this.#versionsOf(kind).map(({ metadata }) => metadata.name))];
  }

  /** Each moment, once the app was first up, at which a request could have found too few pods or none. */
  get faults(): string[] {
    const versionOf = ({ object }: Change): number => Number(object.metadata.resourceVersion);
    const state: State = new Map();
    const faults: string[] = [];
    for (const change of this.#changes.toSorted((one, other) => versionOf(one) - versionOf(other))) {
      const key = `${change.kind}/${change.object.metadata.name}`;
      if (change.kind === services.kind) faults.push(...earlySwitch(state, state.get(key)?.object, change.object));
      if (change.type === 'DELETED') state.delete(key);
      else state.set(key, change);
      const [app] = all(state, applications.kind) as Application[];
      if (app?.status?.currentRevision !== undefined) faults.push(...deadEnds(state));
    }
    return [...new Set(faults)];
  }

  #versionsOf(kind: string): Stored[] {
    return this.#changes.filter((one) => one.kind === kind).map(({ object }) => object);
  }
}
