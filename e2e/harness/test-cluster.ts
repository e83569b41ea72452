import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import type { Document } from '../cluster/api.ts';
import { order, splice } from '../cluster/control.ts';
import { runService, type LocalService, type ServiceOptions } from '../cluster/local-service.ts';
import { installCrds, installOperator, loadServiceImage, type Values } from '../cluster/operator.ts';
import type { ServiceName } from '../cluster/plan.ts';
import { freePort } from '../cluster/ports.ts';
import type { App } from './app.ts';
import { ObservedCluster } from './observed-cluster.ts';
import type { Pod } from './pod.ts';
import type { Scope } from './scope.ts';
import { openSpace, type DeployOptions, type Space, type SpaceOptions } from './space.ts';
import type { Spec } from './spec.ts';

/** A server that joins each connection to another, until the test ends. */
function relay(t: Scope, open: () => Promise<Socket> | Socket): Server {
  const clients = new Set<Socket>();
  const server = createServer({ noDelay: true }, (client) => {
    clients.add(client.on('close', () => clients.delete(client)).on('error', () => client.destroy()));
    Promise.resolve(open()).then(
      (target) => {
        splice(client, target);
        client.on('close', () => target.end());
      },
      () => client.destroy(),
    );
  });
  t.teardown(() => {
    server.close();
    for (const client of clients) client.destroy();
  });
  return server;
}

export class TestCluster extends ObservedCluster {
  /** A namespace for one test. At the test's end its Applications must settle; then it is deleted. */
  space(t: Scope, options?: SpaceOptions): Promise<Space> {
    return openSpace(this, t, options);
  }

  /** An Application in a new space, once it is ready and answers. */
  async deploy(t: Scope, spec: Spec, options?: DeployOptions & SpaceOptions): Promise<App> {
    return (await this.space(t, options)).deploy(spec, options);
  }

  installCrds(crds?: readonly Document[]): Promise<void> {
    return installCrds(this, crds);
  }

  installOperator(values?: Values, services?: readonly ServiceName[]): Promise<void> {
    return installOperator(this, values, services);
  }

  loadServiceImage(service: ServiceName): Promise<Record<string, string>> {
    return loadServiceImage(this, service);
  }

  runService(service: ServiceName, options: ServiceOptions = {}): Promise<LocalService> {
    return runService(this, service, options);
  }

  /** A crash of the pod's first container. Deleting the pod, even by force, would send it SIGTERM first. */
  async killContainer({ status }: Pod): Promise<void> {
    const id = status.containerStatuses?.[0]?.containerID?.replace('containerd://', '') ?? '';
    await this.exec(['ctr', '--namespace', 'k8s.io', 'tasks', 'kill', '--signal', 'SIGKILL', id]);
  }

  /** Lets pods and services reach a loopback port of this process. Returns the `host:port` that they must use. */
  async expose(t: Scope, port: number, portOnNode?: number): Promise<string> {
    const outside = portOnNode ?? (await freePort());
    const path = join(this.plan.dir, `exposed-${outside}.sock`);
    await once(relay(t, () => connect(port, '127.0.0.1')).listen(path), 'listening');
    const { socket } = await order(this.plan, { verb: 'listen', port: outside, socket: path });
    t.teardown(() => socket.destroy());
    return `${this.nodeAddress}:${outside}`;
  }

  /** The other way: a loopback port of this process that leads to a pod, a Service or a program on the node. */
  async forward(t: Scope, host: string, port: number): Promise<number> {
    const server = relay(t, () => this.connect(host, port)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    return (server.address() as AddressInfo).port;
  }
}
