/** What is wrong with a spec that its schema lets through. Such a spec makes no revision. */
import type { ApplicationSpec } from '#shared/api/application/types.ts';
import { attachmentsOf } from '#shared/manifests/attachments.ts';
import type { AppName } from '#shared/manifests/manifest.ts';
import { previewName, workloadInWords } from '#shared/manifests/names.ts';
import { networkOf } from '#shared/manifests/preview.ts';
import { ofMain, servicesOf } from '#shared/manifests/services.ts';
import { type Workload, workloadsOf } from '#shared/manifests/workloads.ts';
import type { Blocker, Observed } from '../observe/observed.ts';
import { routerFor } from '../routers/all.ts';

function repeated(values: string[]): string | undefined {
  const seen = new Set<string>();
  for (const value of values) {
    if (seen.has(value)) return value;
    seen.add(value);
  }
  return undefined;
}

/** `/etc/shop/` and `/etc/shop` are one folder, though Kubernetes accepts a mount at each. */
function folderOf({ mountPath }: { mountPath: string }): string {
  const segments = mountPath.split('/').filter((segment) => segment !== '' && segment !== '.');
  return `/${segments.join('/')}`;
}

function workloadFault(app: string, spec: ApplicationSpec, workload: Workload): string | undefined {
  const { name, statefulSpec, overrides, ports } = workload;
  const where = workloadInWords(name);
  if (overrides && 'replicas' in overrides) return `${where} sets replicas in its overrides: use its replicas field`;
  const path = repeated(attachmentsOf(app, spec, workload, []).volumeMounts.map(folderOf));
  if (path) return `${where} mounts two things at ${path}: give each its own mountPath`;
  const port = repeated(ports.map(({ port, servicePort = port, protocol = 'TCP' }) => `${servicePort}/${protocol}`));
  if (port) return `${where} has the Service port ${port} twice: give each its own servicePort`;
  const claims = statefulSpec?.volumeClaimTemplates?.map(({ metadata }) => metadata?.name) ?? [];
  const unknown = Object.keys(statefulSpec?.mounts ?? {}).find((claim) => !claims.includes(claim));
  return unknown && `${where} mounts ${unknown}, which is not among its volumeClaimTemplates`;
}

function serviceFault(app: string, spec: ApplicationSpec): string | undefined {
  const services = servicesOf(app, spec);
  const names = services.map(({ name }) => name);
  if (names.includes(previewName(app))) return `the Service name ${previewName(app)} is reserved for rollouts`;
  if (spec.mesh?.trafficPolicy && ofMain(services).length === 0) {
    return "mesh.trafficPolicy applies to the main workload's Service: set port or ports";
  }
  const name = repeated(names);
  return name && `two Services are named ${name}: change a serviceName or an entry of services`;
}

function routingFault(app: AppName, spec: ApplicationSpec): string | undefined {
  if (spec.rolloutStrategy !== 'Canary') return undefined;
  const router = routerFor(app, spec);
  const needsProxy = router.usesProxy || spec.rolloutConfig?.steps?.some(({ header }) => header);
  if (!needsProxy || (router.usesProxy && router.canSteer(networkOf(app, spec)))) return undefined;
  return 'the Canary needs a router, but no backend of its route or ingress is a Service of the main workload';
}

export function specFault(app: AppName, spec: ApplicationSpec): string | undefined {
  const ofWorkloads = workloadsOf(spec).map((workload) => workloadFault(app.name, spec, workload));
  return [...ofWorkloads, serviceFault(app.name, spec), routingFault(app, spec)].find((fault) => fault);
}

export function checkSpec({ app, secret }: Observed): Blocker | undefined {
  const fault = app.excess ?? specFault(app.metadata, app.spec);
  if (fault) return { reason: 'InvalidSpec', message: fault, stalled: true };
  const needsAccess = app.spec.secrets?.find(({ generate, onChange }) => generate ?? onChange !== 'Ignore');
  if (secret || !needsAccess) return undefined;
  const message = `the operator has no access to Secrets: give ${needsAccess.name} a secretRef and onChange: Ignore`;
  return { reason: 'SecretsDisabled', message, stalled: true };
}
