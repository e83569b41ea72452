import type { IPodSpec, IPodStatus } from 'kubernetes-models/v1';

/** In the two ways in which the operator gives config to a pod. Undefined if there is none, which saves memory. */
export function configMapsNeededBy(spec: IPodSpec | undefined, { phase }: IPodStatus): string[] | undefined {
  // A Job replaces its failed pod with a copy. A workload that restarts its pods has no more use for a failed one.
  const isDone = phase === 'Succeeded' || (phase === 'Failed' && spec?.restartPolicy === 'Always');
  if (!spec || isDone) return undefined;
  const mounted = spec.volumes?.map(({ configMap }) => configMap?.name) ?? [];
  const asVariables = spec.containers.flatMap(({ envFrom = [] }) =>
    envFrom.map(({ configMapRef }) => configMapRef?.name),
  );
  const names = [...mounted, ...asVariables].filter((name) => name !== undefined);
  return names.length > 0 ? names : undefined;
}
