/** The main workload and `workloads[]` in one shape, with what they inherit filled in. */
import { lastOfEachName } from '#shared/api/application/normalise.ts';
import type { ApplicationSpec, Port, WorkloadSpec } from '#shared/api/application/types.ts';
import { MAIN } from '#shared/api/names.ts';

export interface Workload extends Omit<WorkloadSpec, 'port'> {
  ports: Port[];
  /** It is the main workload, or has its image. */
  runsMainImage: boolean;
}

function portsOf({ port, ports }: Pick<WorkloadSpec, 'port' | 'ports'>): Port[] {
  return port === undefined ? (ports ?? []) : [{ name: 'main', port }];
}

function joined<T>(inherited: T[] | undefined, own: T[] | undefined): T[] | undefined {
  return inherited && own ? [...inherited, ...own] : (inherited ?? own);
}

function mainOf(spec: ApplicationSpec): Workload {
  const { image, command, args, env, envFrom, resources, resourceClaims, securityContext } = spec;
  const { readinessProbe, livenessProbe, startupProbe, serviceAccountName, imagePullSecrets } = spec;
  const { serviceName, replicas, hpa, disruptionBudget, deploymentOverrides } = spec;
  return {
    ...{ name: MAIN, type: 'Deployment', runsMainImage: true, ports: portsOf(spec), overrides: deploymentOverrides },
    ...{ image, command, args, env, envFrom, resources, resourceClaims, securityContext },
    ...{ readinessProbe, livenessProbe, startupProbe, serviceAccountName, imagePullSecrets },
    ...{ serviceName, replicas, hpa, disruptionBudget },
  };
}

function otherOf(spec: ApplicationSpec, own: WorkloadSpec): Workload {
  const workload = { ...own, ports: portsOf(own), runsMainImage: own.image === undefined };
  if (!workload.runsMainImage) return workload;
  const env = joined(spec.env, own.env);
  return {
    ...workload,
    image: spec.image,
    env: env && lastOfEachName(env),
    envFrom: joined(spec.envFrom, own.envFrom),
    securityContext: own.securityContext ?? spec.securityContext,
    serviceAccountName: own.serviceAccountName ?? spec.serviceAccountName,
    imagePullSecrets: own.imagePullSecrets ?? spec.imagePullSecrets,
  };
}

/** The main one comes first, if there is one. */
export function workloadsOf(spec: ApplicationSpec): Workload[] {
  const others = (spec.workloads ?? []).map((own) => otherOf(spec, own));
  return spec.image === undefined ? others : [mainOf(spec), ...others];
}

export function runsToCompletion({ type }: Pick<Workload, 'type'>): boolean {
  return type === 'Job' || type === 'CronJob';
}
