/** Balances as a cloud load balancer does: it takes 20 seconds to add an endpoint, and drops one at once. */
import { DEMO_PORT } from '#e2e/harness/demo-app.ts';
import type { Space } from '#e2e/harness/index.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import { httpRoutes, resource, type Resource } from '#shared/kube/resources.ts';

const TIME_TO_ADD = 20_000;
const endpointSlices = resource('discovery.k8s.io/v1', 'EndpointSlice', 'endpointslices');

interface Slice extends KubeObject {
  endpoints?: { addresses: string[]; conditions: { ready?: boolean } }[] | null;
}

interface Route extends KubeObject {
  spec: { rules: { backendRefs: { name: string; weight: number }[] }[] };
}

export class SlowBalancer {
  readonly #slices = new Map<string, Slice>();
  /** By Service and address: since when the endpoint has been ready without a break. */
  #readySince = new Map<string, Map<string, number>>();
  /** Those of the app's route, if it has one. */
  #backends = [{ name: 'shop-service', weight: 1 }];
  #turn = 0;

  constructor(space: Space) {
    this.#follow(space, endpointSlices, (type, slice) => {
      if (type === 'DELETED') this.#slices.delete(slice.metadata.name);
      else this.#slices.set(slice.metadata.name, slice);
      this.#recount();
    });
    if (space.cluster.lacks('gateway')) return;
    this.#follow(space, httpRoutes, (_type, route) => {
      this.#backends = (route as Route).spec.rules[0]?.backendRefs ?? [];
    });
  }

  get isServing(): boolean {
    return this.#registered('shop-service').length > 0;
  }

  /** The URL for the next request. It throws where the balancer would answer 503. */
  next(): string {
    const turn = this.#turn++;
    const shares = this.#backends.flatMap(({ name, weight }) => Array.from({ length: weight }, () => name));
    // A stride that has no factor in common with 100 spreads a share over the turns.
    const service = shares[(turn * 37) % shares.length] ?? '';
    const addresses = this.#registered(service);
    const address = addresses[turn % addresses.length];
    if (address === undefined) throw new Error(`the balancer has no endpoint for ${service}`);
    return `http://${address}:${DEMO_PORT}/`;
  }

  #registered(service: string): string[] {
    const all = [...(this.#readySince.get(service) ?? [])];
    return all.filter(([, since]) => performance.now() - since >= TIME_TO_ADD).map(([address]) => address);
  }

  #recount(): void {
    const next = new Map<string, Map<string, number>>();
    for (const { metadata, endpoints } of this.#slices.values()) {
      const service = metadata.labels?.['kubernetes.io/service-name'] ?? '';
      const ready = next.get(service) ?? new Map<string, number>();
      for (const address of (endpoints ?? []).filter((one) => one.conditions.ready).flatMap((one) => one.addresses)) {
        ready.set(address, this.#readySince.get(service)?.get(address) ?? performance.now());
      }
      next.set(service, ready);
    }
    this.#readySince = next;
  }

  #follow(
    { cluster, namespace, scope }: Space,
    kind: Resource,
    take: (type: string, object: KubeObject) => void,
  ): void {
    const end = new AbortController();
    scope.teardown(end.abort.bind(end));
    void (async () => {
      for await (const { type, object } of cluster.api.watch(kind, namespace, end.signal)) take(type, object);
    })();
  }
}
