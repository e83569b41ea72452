/** What it takes to move a Service or an Ingress that is in use under an Application, with no failed request. */
import type { IServiceSpec } from 'kubernetes-models/v1';
import { Annotation } from '#shared/api/names.ts';
import type { KubeObject, Manifest } from '#shared/kube/object.ts';
import { INTERIM_PORT_PREFIX, interimPortName } from '#shared/manifests/names.ts';
import type { Child, ServiceView } from '../observe/views/child.ts';

type Port = ServiceView['ports'][number];

function isSamePort(one: Port, other: Port): boolean {
  return one.port === other.port && one.protocol === other.protocol;
}

export function isOffered(app: KubeObject, present: Child): boolean {
  return present.metadata.annotations?.[Annotation.adopt] === app.metadata.name;
}

/** What the user must do before it can be taken over. Its clients may use any of its ports, and its load balancer. */
export function remedyBeforeAdoption(app: KubeObject, object: Manifest, present: Child): string | undefined {
  if (!isOffered(app, present))
    return `annotate it ${Annotation.adopt}=${app.metadata.name} to hand it over, or choose another name`;
  if (!present.service) return undefined;
  const { type, ports } = present.service;
  const desired = object.spec as IServiceSpec;
  if (type !== 'ClusterIP' && type !== desired.type)
    return `taking it over would change its type: give it the type ${type} in serviceOverrides or services`;
  const lost = ports.find((port) => !desired.ports?.some((own) => isSamePort(own, port)));
  return lost && `the spec lacks its port ${lost.port}: add that as a servicePort, or remove it from the Service`;
}

/** Proxies find a port's endpoints by its name, so renaming an adopted Service's port would drop requests. */
export function keepingPortNames(object: Manifest, { service }: Child): Manifest {
  const spec = object.spec as IServiceSpec;
  if (!service || !spec.ports) return object;
  const keptFor = (port: Port): Port | undefined =>
    service.ports
      .filter(({ name }) => (name === undefined ? spec.ports?.length === 1 : !name.startsWith(INTERIM_PORT_PREFIX)))
      .find((old) => isSamePort(old, port));
  const keptNames = spec.ports.flatMap((port) => keptFor(port)?.name ?? []);
  const ports = spec.ports.map((port) => {
    const kept = keptFor(port);
    if (kept) return { ...port, name: kept.name };
    return port.name !== undefined && keptNames.includes(port.name) ? { ...port, name: interimPortName(port) } : port;
  });
  return { ...object, spec: { ...spec, ports } };
}
