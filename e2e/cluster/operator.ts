/** Puts the working tree's services on a cluster: by their charts where pods run, as local processes otherwise. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { holds } from '#shared/api/conditions.ts';
import type { Document } from './api.ts';
import type { Cluster } from './cluster.ts';
import { accessOf, kubeconfigText } from './credentials.ts';
import { loadImages } from './images/archive.ts';
import { runService } from './local-service.ts';
import { OPERATOR_NAMESPACE, ROOT, SERVICES, type ServiceName } from './plan.ts';
import { eventually } from './wait.ts';

/** Each service's chart values. */
export type Values = Partial<Record<ServiceName, object>>;

const CRDS = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

/** The operator's three, unless others are given. */
export async function installCrds({ api }: Cluster, given?: readonly Document[]): Promise<void> {
  const crds = given ?? (await import('#shared/api/crds.ts')).crds;
  await Promise.all(
    crds.map(async (crd) => {
      const { name } = (await api.apply({ ...crd })).metadata;
      await eventually(name, async () => holds(await api.request('GET', `${CRDS}/${name}`), 'Established'));
    }),
  );
}

/** Builds a service's image into the node, and returns the chart's `image` value for it. */
export async function loadServiceImage(cluster: Cluster, service: ServiceName): Promise<Record<string, string>> {
  const { serviceImage } = await import('./images/catalogue.ts');
  const image = await serviceImage(service, join(cluster.plan.dir, 'layers'));
  await loadImages(cluster, [image]);
  const [registry = '', repository = '', tag = ''] = image.name.split(/[/:]/);
  return { registry, repository, tag };
}

async function installChart(cluster: Cluster, service: ServiceName, values: object = {}): Promise<void> {
  const image = await loadServiceImage(cluster, service);
  const release = [service, join(ROOT, 'charts', service), '--namespace', OPERATOR_NAMESPACE];
  const manner = ['--install', '--wait', '--timeout=3m', '--force-conflicts', '--history-max=2', '--values=-'];
  await cluster.helm(['upgrade', ...release, ...manner], { input: JSON.stringify({ ...values, image }) });
}

export async function createOperatorNamespace({ api }: Cluster): Promise<void> {
  await api.apply({ apiVersion: 'v1', kind: 'Namespace', metadata: { name: OPERATOR_NAMESPACE } });
}

export async function installOperator(
  cluster: Cluster,
  values: Values = {},
  services: readonly ServiceName[] = SERVICES,
): Promise<void> {
  if (cluster.hasPods) {
    await createOperatorNamespace(cluster);
    await Promise.all(services.map((service) => installChart(cluster, service, values[service])));
  } else {
    await installCrds(cluster);
    await Promise.all(services.map((service) => runService(cluster, service, { settings: values[service] })));
  }
}

/**
 * For a cluster that runs no pod. Each chart is installed with no replica, and its service runs as a local process under
 * the chart's account, so that a right that the chart lacks fails a test here too.
 */
export async function runServicesWithChartRights(cluster: Cluster): Promise<void> {
  await createOperatorNamespace(cluster);
  const namespace = `--namespace=${OPERATOR_NAMESPACE}`;
  await Promise.all(
    SERVICES.map((service) =>
      cluster.helm(['install', service, join(ROOT, 'charts', service), namespace, '--set=replicas=0', '--wait']),
    ),
  );
  await Promise.all(
    SERVICES.map(async (service) => {
      const { stdout } = await cluster.kubectl(['create', 'token', service, namespace, '--duration=24h']);
      const access = { ...accessOf(cluster.plan, service), token: stdout.trim() };
      const kubeconfig = join(cluster.plan.dir, `${service}-account.kubeconfig`);
      writeFileSync(kubeconfig, kubeconfigText(access, OPERATOR_NAMESPACE), { mode: 0o600 });
      // The account may hold only the Lease that is named after its release.
      await runService(cluster, service, { kubeconfig, settings: { leaderElection: { leaseName: service } } });
    }),
  );
}
