/** An app's children in a form that can be compared with those of another time or namespace. */
import { Annotation, GROUP, Label } from '#shared/api/names.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import * as kinds from '#shared/kube/resources.ts';
import type { App } from '#e2e/harness/app.ts';

export type Children = Record<string, object>;

/** Those that every cluster has, and that go when the spec drops them. */
export const PRUNED_KINDS = [
  ...[kinds.deployments, kinds.statefulSets, kinds.daemonSets, kinds.jobs, kinds.cronJobs, kinds.autoscalers],
  ...[kinds.services, kinds.ingresses, kinds.networkPolicies, kinds.disruptionBudgets],
];

/** These count writes, or hold a UID or something that the cluster hands out. */
const INCIDENTAL = new Set([
  ...[Annotation.applied, Annotation.run, 'deployment.kubernetes.io/revision'],
  ...['deprecated.daemonset.template.generation', 'controller-uid', 'batch.kubernetes.io/controller-uid'],
  ...['clusterIPs', 'healthCheckNodePort', 'volumeName'],
]);

/** The cluster hands out node ports from above this one. */
const LAST_STATIC_PORT = 30_085;

function isIncidental(key: string, value: unknown): boolean {
  if (key === 'clusterIP') return value !== 'None';
  if (key === 'nodePort') return Number(value) > LAST_STATIC_PORT;
  return INCIDENTAL.has(key) || key.startsWith(`secrets.${GROUP}/`) || /^(pv|volume)\..*kubernetes\.io\//.test(key);
}

function withoutIncidentals(content: object): object {
  const revive = (key: string, value: unknown): unknown =>
    isIncidental(key, value) || (key === 'annotations' && Object.keys(value ?? {}).length === 0) ? undefined : value;
  return JSON.parse(JSON.stringify(content), revive) as object;
}

/** By `Kind/name`. Of a Secret it has the keys. */
export async function childrenOf(app: App, resources: kinds.Resource[] = PRUNED_KINDS): Promise<Children> {
  const lists = resources.map(async (resource) => {
    const objects = await app.space.list<KubeObject & { spec?: object; data?: object }>(
      resource,
      `${Label.name}=${app.name}`,
    );
    return objects.map(({ metadata: { name, labels, annotations, ownerReferences }, spec, data }): [string, object] => {
      const owners = ownerReferences?.map(({ kind, name }) => `${kind}/${name}`);
      const content = resource === kinds.secrets ? Object.keys(data ?? {}) : (spec ?? data);
      return [`${resource.kind}/${name}`, withoutIncidentals({ labels, annotations, owners, content })];
    });
  });
  return Object.fromEntries((await Promise.all(lists)).flat());
}
