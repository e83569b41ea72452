/** One test's namespace, and the Applications that it deploys there. */
import { randomBytes } from 'node:crypto';
import type { StringMap } from '#shared/kube/object.ts';
import { resource } from '#shared/kube/resources.ts';
import { App } from './app.ts';
import { ready } from './expectations.ts';
import type { ObservedCluster } from './observed-cluster.ts';
import type { Scope } from './scope.ts';
import type { Spec, Via } from './spec.ts';
import { TestNamespace } from './test-namespace.ts';

export interface SpaceOptions {
  /** The namespace's name. By default it is made of the test's name and a random part. */
  namespace?: string;
  namespaceLabels?: StringMap;
}

export interface DeployOptions {
  /** `shop`, by default. */
  name?: string;
  /** Adds an Ingress or a route for the app's own host, and sends traffic through it. Otherwise it goes to the Service. */
  via?: Via;
  labels?: StringMap;
  annotations?: StringMap;
  /** Wait until it is ready and answers. On by default. */
  wait?: boolean;
}

const namespaces = resource('v1', 'Namespace', 'namespaces');

export class Space extends TestNamespace {
  async deploy(spec: Spec, { name = 'shop', via, labels, annotations, wait = true }: DeployOptions = {}): Promise<App> {
    const app = this.app(name, via);
    await this.apply(app.manifest(spec, { labels, annotations }));
    if (!wait) return app;
    await app.until(ready());
    if (this.cluster.hasPods && via && spec.replicas !== 0) await app.untilAnswering();
    return app;
  }

  /** A handle on an Application that is created some other way. */
  app(name: string, via?: Via): App {
    return new App(this, name, via);
  }
}

function nameFor({ name = '' }: Scope): string {
  const words = name.toLowerCase().match(/[a-z]{3,12}/g) ?? ['test'];
  return [...words.slice(0, 2), randomBytes(3).toString('hex')].join('-');
}

export async function openSpace(cluster: ObservedCluster, t: Scope, options: SpaceOptions = {}): Promise<Space> {
  const { namespace: name = nameFor(t), namespaceLabels: labels } = options;
  const metadata = { name, labels };
  await cluster.api.apply({ apiVersion: 'v1', kind: 'Namespace', metadata });
  const space = new Space(cluster, t, name);
  t.teardown(async () => {
    try {
      if (t.passing?.() ?? true) await space.settled();
    } finally {
      if (!process.env.E2E_KEEP) await cluster.api.delete(namespaces, { name });
    }
  });
  return space;
}
