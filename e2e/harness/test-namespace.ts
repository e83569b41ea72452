import type { KubeObject } from '#shared/kube/object.ts';
import type { Resource } from '#shared/kube/resources.ts';
import type { Document } from '../cluster/api.ts';
import type { Outcome, RunOptions } from '../cluster/run.ts';
import { eventually, type Probe } from '../cluster/wait.ts';
import { diagnose } from './diagnosis.ts';
import type { ObservedCluster } from './observed-cluster.ts';
import type { Scope } from './scope.ts';
import { checkSettled } from './settled.ts';

/** Reads, writes and waits in one test's namespace. `Space` adds the Applications in it. */
export class TestNamespace {
  readonly cluster: ObservedCluster;
  readonly namespace: string;
  readonly scope: Scope;

  constructor(cluster: ObservedCluster, scope: Scope, namespace: string) {
    this.cluster = cluster;
    this.scope = scope;
    this.namespace = namespace;
  }

  apply<T = KubeObject>(document: Document & Record<string, unknown>, manager?: string): Promise<T> {
    return this.cluster.api.apply(
      { ...document, metadata: { ...document.metadata, namespace: this.namespace } },
      manager,
    );
  }

  get<T = KubeObject>(kind: Resource, name: string): Promise<T | undefined> {
    return this.cluster.api.get(kind, { namespace: this.namespace, name });
  }

  list<T = KubeObject>(kind: Resource, labelSelector?: string): Promise<T[]> {
    return this.cluster.api.list(kind, this.namespace, labelSelector);
  }

  patch<T = KubeObject>(kind: Resource, name: string, patch: object, subresource?: string): Promise<T> {
    return this.cluster.api.patch(kind, { namespace: this.namespace, name }, patch, subresource);
  }

  delete(kind: Resource, name: string, options?: object): Promise<void> {
    return this.cluster.api.delete(kind, { namespace: this.namespace, name }, options);
  }

  kubectl(args: readonly string[], options?: RunOptions): Promise<Outcome> {
    return this.cluster.kubectl(['--namespace', this.namespace, ...args], options);
  }

  helm(args: readonly string[], options?: RunOptions): Promise<Outcome> {
    return this.cluster.helm(['--namespace', this.namespace, ...args], options);
  }

  /** Waits for a truthy answer. If none comes, the error describes the namespace. */
  until<T>(what: string, probe: Probe<T>, seconds?: number): Promise<T> {
    return eventually(what, probe, { seconds, explain: () => this.describe() });
  }

  describe(): Promise<string> {
    return diagnose(this.cluster, this.namespace);
  }

  /** Every test ends with this. One may also call it on its way. */
  settled(): Promise<void> {
    return checkSettled(this.cluster, this.namespace);
  }
}
