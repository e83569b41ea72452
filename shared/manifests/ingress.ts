import type { Ingress } from '#shared/api/application/types.ts';
import type { Manifest } from '#shared/kube/object.ts';
import { ingresses } from '#shared/kube/resources.ts';
import { type AppName, manifest } from './manifest.ts';

export function ingressObject(app: AppName, { annotations, ...spec }: Ingress): Manifest {
  return manifest(ingresses, app, { name: `${app.name}-ingress`, annotations }, { spec });
}
