/** Adds a second Ingress, by whose annotations ingress-nginx sends a share to the candidate. */
import type {
  IHTTPIngressPath,
  IIngressBackend,
  IIngressRule,
  IIngressSpec,
} from 'kubernetes-models/networking.k8s.io/v1';
import type { Ingress } from '#shared/api/application/types.ts';
import type { Manifest, StringMap } from '#shared/kube/object.ts';
import { ingresses } from '#shared/kube/resources.ts';
import { type AppName, manifest } from '#shared/manifests/manifest.ts';
import type { Preview } from '#shared/manifests/preview.ts';
import { trackOf } from '../observe/views/child.ts';
import { type Router, sizeBehindProxy, type Split, stableUntilSwitched } from './router.ts';

const NGINX = 'nginx.ingress.kubernetes.io/';
const CLASS_ANNOTATION = 'kubernetes.io/ingress.class';

function isNginx({ ingressClassName, annotations }: Ingress): boolean {
  return (ingressClassName ?? annotations?.[CLASS_ANNOTATION]) === 'nginx';
}

function redirected(backend: IIngressBackend | undefined, preview: Preview): IIngressBackend | undefined {
  const { service } = backend ?? {};
  const number = service && preview.portFor(service.name, service.port?.number ?? service.port?.name);
  return number === undefined ? undefined : { service: { name: preview.name, port: { number } } };
}

/**
 * ingress-nginx applies a canary's `defaultBackend` to every path that has no host, also to those of other apps. So that
 * is never copied. With no rules it serves the path `/` of all hosts, which a rule can name.
 */
function rulesOf({ rules = [], defaultBackend: backend }: Ingress): IIngressRule[] {
  return rules.length === 0 && backend ? [{ http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }] : rules;
}

function backendAt(
  ingress: Ingress,
  host: string | undefined,
  { path, pathType }: IHTTPIngressPath,
): IIngressBackend | undefined {
  const paths = rulesOf(ingress).flatMap((rule) => (rule.host === host ? (rule.http?.paths ?? []) : []));
  const namesakes = paths.filter((other) => other.path === path);
  return (namesakes.find((other) => other.pathType === pathType) ?? namesakes[0])?.backend;
}

/**
 * The paths of the Ingress that the candidate's own would lead to the main workload, led to the candidate. The two
 * differ while paths are kept for the old pods. Undefined if there are none.
 */
function canarySpecOf(ingress: Ingress, preview: Preview, own = ingress): IIngressSpec | undefined {
  const rules = rulesOf(ingress).flatMap(({ host, http }) => {
    const paths = (http?.paths ?? []).flatMap((path) => {
      const backend = redirected(backendAt(own, host, path), preview);
      return backend ? [{ ...path, backend }] : [];
    });
    return paths.length > 0 ? [{ host, http: { paths } }] : [];
  });
  return rules.length > 0 ? { ingressClassName: ingress.ingressClassName, rules } : undefined;
}

/** ExternalDNS would publish the copy's hosts without the first Ingress's settings. It skips what names another controller. */
function hiddenFromDns({ annotations = {} }: Ingress): StringMap {
  const prefixes = Object.keys(annotations).flatMap((key) => /^external-dns\.[^/]+/.exec(key) ?? []);
  return Object.fromEntries(prefixes.map((prefix) => [`${prefix}/controller`, 'none']));
}

function canaryIngressObject(app: AppName, ingress: Ingress, own: Ingress, split: Split): Manifest | undefined {
  const spec = canarySpecOf(ingress, split.preview, own);
  // Other annotations ask for certificates or DNS records, which the first Ingress has.
  const inherited = Object.entries(ingress.annotations ?? {}).filter(
    ([key]) => key.startsWith(NGINX) || key === CLASS_ANNOTATION,
  );
  const annotations: StringMap = {
    ...Object.fromEntries(inherited),
    ...hiddenFromDns(ingress),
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

export const nginx: Router = {
  name: 'Nginx',
  kinds: [ingresses],
  usesProxy: true,
  canSteer: ({ spec: { ingress }, preview }) => Boolean(ingress && preview && canarySpecOf(ingress, preview)),
  isDefaultFor: ({ ingress }) => ingress !== undefined && isNginx(ingress),
  selection: stableUntilSwitched,
  candidateSize: sizeBehindProxy,
  objects({ app, spec, own }, split) {
    const { ingress: ownIngress } = own?.spec ?? spec;
    const object = spec.ingress && ownIngress && split && canaryIngressObject(app, spec.ingress, ownIngress, split);
    return object ? [{ resource: ingresses, object }] : [];
  },
  sendsTo: (child, track) => child.kind === ingresses.kind && trackOf(child) === track,
  isTemporary: (child) => child.kind === ingresses.kind && trackOf(child) !== undefined,
  disarming: {
    [`${NGINX}canary-weight`]: '0',
    [`${NGINX}canary-by-header`]: null,
    [`${NGINX}canary-by-header-value`]: null,
  },
};
