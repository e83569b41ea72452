/** The app's Ingress, and the second one by which nginx sends a share to the candidate. */
import type { IIngressBackend, IIngressSpec } from 'kubernetes-models/networking.k8s.io/v1';
import type { Ingress } from '#shared/api/application/types.ts';
import type { Manifest, StringMap } from '#shared/kube/object.ts';
import { ingresses } from '#shared/kube/resources.ts';
import { type AppName, manifest } from './manifest.ts';
import type { Preview, Split } from './preview.ts';

const NGINX = 'nginx.ingress.kubernetes.io/';
const CLASS_ANNOTATION = 'kubernetes.io/ingress.class';

export function ingressObject(app: AppName, { annotations, ...spec }: Ingress): Manifest {
  return manifest(ingresses, app, { name: `${app.name}-ingress`, annotations }, { spec });
}

export function isNginx({ ingressClassName, annotations }: Ingress): boolean {
  return (ingressClassName ?? annotations?.[CLASS_ANNOTATION]) === 'nginx';
}

function redirected(backend: IIngressBackend | undefined, preview: Preview): IIngressBackend | undefined {
  const { service } = backend ?? {};
  const number = service && preview.portFor(service.name, service.port?.number ?? service.port?.name);
  return number === undefined ? undefined : { service: { name: preview.name, port: { number } } };
}

/** The parts of the Ingress that lead to the main workload, led to the candidate. Undefined if there are none. */
export function canarySpecOf(ingress: Ingress, preview: Preview): IIngressSpec | undefined {
  const rules = (ingress.rules ?? []).flatMap(({ host, http }) => {
    const paths = (http?.paths ?? []).flatMap((path) => {
      const backend = redirected(path.backend, preview);
      return backend ? [{ ...path, backend }] : [];
    });
    return paths.length > 0 ? [{ host, http: { paths } }] : [];
  });
  const defaultBackend = redirected(ingress.defaultBackend, preview);
  if (rules.length === 0 && !defaultBackend) return undefined;
  return { ingressClassName: ingress.ingressClassName, defaultBackend, rules: rules.length > 0 ? rules : undefined };
}

export function canaryIngressObject(app: AppName, ingress: Ingress, split: Split): Manifest | undefined {
  const spec = canarySpecOf(ingress, split.preview);
  // Other annotations ask for certificates or DNS records, which the first Ingress has.
  const inherited = Object.entries(ingress.annotations ?? {}).filter(
    ([key]) => key.startsWith(NGINX) || key === CLASS_ANNOTATION,
  );
  const annotations: StringMap = {
    ...Object.fromEntries(inherited),
    [`${NGINX}canary`]: 'true',
    [`${NGINX}canary-weight`]: String(split.weight),
  };
  if (split.header) {
    annotations[`${NGINX}canary-by-header`] = split.header.name;
    annotations[`${NGINX}canary-by-header-value`] = split.header.value;
  }
  const metadata = { name: `${app.name}-ingress-canary`, track: split.track, annotations };
  return spec && manifest(ingresses, app, metadata, { spec });
}
