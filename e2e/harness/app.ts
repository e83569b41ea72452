/** One Application, as its user drives it. */
import { randomBytes } from 'node:crypto';
import type { Application } from '#shared/api/application/types.ts';
import { applicationRevisions, applications } from '#shared/api/kinds.ts';
import { Annotation, API_VERSION, Label } from '#shared/api/names.ts';
import type { ApplicationRevision } from '#shared/api/revision/types.ts';
import { pods } from '#shared/kube/resources.ts';
import { pathOf, type Document } from '../cluster/api.ts';
import type { FetchOptions, Page } from '../cluster/http.ts';
import { GATEWAY } from '../cluster/plan.ts';
import { DEMO_PORT, demoFields, isTuning, type Tuning, type Variable } from './demo-app.ts';
import type { Expectation } from './expectations.ts';
import { isLeaving, type Pod } from './pod.ts';
import type { Spec, Via } from './spec.ts';
import type { TestNamespace } from './test-namespace.ts';
import { Traffic, type TrafficOptions } from './traffic.ts';

export class App {
  readonly space: TestNamespace;
  readonly name: string;
  readonly namespace: string;
  /** The host of its Ingress or route. */
  readonly host: string;
  readonly #via: Via | undefined;

  constructor(space: TestNamespace, name: string, via?: Via) {
    this.space = space;
    this.name = name;
    this.namespace = space.namespace;
    this.host = `${name}.${space.namespace}.test`;
    this.#via = via;
  }

  manifest(spec: Spec, metadata: object = {}): Document & { spec: Spec } & Record<string, unknown> {
    return {
      apiVersion: API_VERSION,
      kind: 'Application',
      metadata: { name: this.name, namespace: this.namespace, ...metadata },
      spec: { ...this.#routing(spec), ...spec },
    };
  }

  async get(): Promise<Application> {
    return this.space.cluster.api.request('GET', pathOf(applications, this));
  }

  /** Replaces the whole spec. */
  apply(spec: Spec): Promise<Application> {
    const patch = [{ op: 'replace', path: '/spec', value: this.manifest(spec).spec }];
    const path = `${pathOf(applications, this)}?fieldManager=e2e-edit&fieldValidation=Strict`;
    return this.space.cluster.api.request('PATCH', path, patch, 'application/json-patch+json');
  }

  /** A merge patch of the spec: null removes a field, and a list replaces the one before. */
  patch(spec: Spec): Promise<Application> {
    return this.space.patch(applications, this.name, { spec });
  }

  /** Runs the demo as tuned here; tuning that is left out is reset. Other fields are patched in the same write. */
  async release(fields: Tuning & Spec): Promise<Application> {
    const { env = [], image } = (await this.get()).spec as { env?: Variable[]; image?: string };
    const kept = { env: env.filter((variable) => !isTuning(variable)), ...(!fields.version && { image }) };
    return this.patch({ env: null, ...demoFields({ ...kept, ...fields }) });
  }

  /** For the latest revision, unless one is named. Each call is a new command. */
  async command(verb: string, revision?: number): Promise<void> {
    const number = revision ?? (await this.get()).status?.latestRevision ?? 0;
    const annotations = { [Annotation.command]: `${verb} ${number} #${randomBytes(4).toString('hex')}` };
    await this.space.patch(applications, this.name, { metadata: { annotations } });
  }

  delete(): Promise<void> {
    return this.space.delete(applications, this.name);
  }

  /** Waits for a status of the current generation that meets the expectation, or the test that `what` describes. */
  until(what: Expectation | string, test: Expectation['isMet'] = () => false): Promise<Application> {
    const expectation = typeof what === 'string' ? { what, isMet: test } : what;
    return this.space.until(`${this.name}: ${expectation.what}`, async () => {
      const app = await this.get();
      return app.status?.observedGeneration === app.metadata.generation && (await expectation.isMet(app)) ? app : false;
    });
  }

  /** Traefik and kube-proxy each learn of a pod some time after the API server does, so each needs its own wait. */
  async untilAnswering({ service }: { service?: string } = {}): Promise<void> {
    const answers = async (): Promise<boolean> => 'x-version' in (await this.fetch('/ready', { service })).headers;
    await this.space.until(`${service ?? this.name} to answer`, answers);
  }

  /** Those that are not being deleted, of one workload or of all. */
  async pods(workload?: string): Promise<Pod[]> {
    const selector = [`${Label.name}=${this.name}`, workload && `${Label.component}=${workload}`].filter(Boolean);
    return (await this.space.list<Pod>(pods, selector.join())).filter((pod) => !isLeaving(pod));
  }

  /** Oldest first. */
  async revisions(): Promise<ApplicationRevision[]> {
    const all = await this.space.list<ApplicationRevision>(applicationRevisions, `${Label.app}=${this.name}`);
    return all.sort((one, other) => one.spec.revision - other.spec.revision);
  }

  /** Through its Ingress or route, or else its Service. `pod` or `service` sends it there instead. */
  fetch(path = '/', options: FetchOptions & { pod?: Pod; service?: string } = {}): Promise<Page> {
    const { url, headers } = this.#target(path, options);
    return this.space.cluster.fetch(url, { ...options, headers });
  }

  /** Steady requests, until `stop` or the test's end. */
  startTraffic(options: TrafficOptions & { path?: string; service?: string } = {}): Traffic {
    const { url, headers, isProxied } = this.#target(options.path ?? '/', options);
    return new Traffic(this.space, url, { keepAlive: isProxied, ...options, headers });
  }

  #target(
    path: string,
    { pod, service, headers }: { pod?: Pod; service?: string; headers?: Record<string, string> },
  ): { url: string; headers?: Record<string, string>; isProxied: boolean } {
    if (this.#via && !pod && !service) {
      return { url: `http://127.0.0.1${path}`, headers: { host: this.host, ...headers }, isProxied: true };
    }
    const host = pod?.status.podIP ?? `${service ?? `${this.name}-service`}.${this.namespace}`;
    return { url: `http://${host}:${DEMO_PORT}${path}`, headers, isProxied: false };
  }

  #routing({ serviceName = `${this.name}-service` }: Spec): Spec {
    if (this.#via === undefined) return {};
    if (this.#via === 'gateway') return { route: { parentRefs: [GATEWAY], hostnames: [this.host] } };
    const backend = { service: { name: serviceName, port: { number: DEMO_PORT } } };
    const rules = [{ host: this.host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }];
    return { ingress: { ingressClassName: this.#via === 'nginx' ? 'nginx' : 'traefik', rules } };
  }
}
