/** The Kinds that an Application can have as children, Secrets aside. */
import { cacheMetrics } from '#shared/api/kinds.ts';
import * as kinds from '#shared/kube/resources.ts';
import { WORKLOAD_RESOURCES } from '#shared/manifests/controllers.ts';

/** A cluster may lack these. */
export const OPTIONAL_KINDS: readonly kinds.Resource[] = [kinds.httpRoutes, kinds.destinationRules, cacheMetrics];

/** What names a backend comes before the backend, which is the order in which they are deleted. */
export const CHILD_KINDS: readonly kinds.Resource[] = [
  ...[kinds.ingresses, ...OPTIONAL_KINDS, kinds.services, kinds.networkPolicies, kinds.disruptionBudgets],
  ...[kinds.autoscalers, ...Object.values(WORKLOAD_RESOURCES), kinds.configMaps, kinds.persistentVolumeClaims],
];
