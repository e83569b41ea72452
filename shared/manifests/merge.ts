/** Merges `podTemplate` and overrides over what is built, as a strategic merge patch would. */

export type MergeKind =
  | 'PodTemplateSpec'
  | 'DeploymentSpec'
  | 'StatefulSetSpec'
  | 'DaemonSetSpec'
  | 'JobSpec'
  | 'CronJobSpec'
  | 'ServiceSpec';

type Fields = Record<string, unknown>;

/** The lists whose items are matched by a field. Every other list is replaced. */
const MERGE_KEYS = new Map([
  ['containers', 'name'],
  ['initContainers', 'name'],
  ['env', 'name'],
  ['volumes', 'name'],
  ['imagePullSecrets', 'name'],
  ['resourceClaims', 'name'],
  ['schedulingGates', 'name'],
  ['ports', 'containerPort'],
  ['volumeMounts', 'mountPath'],
  ['volumeDevices', 'devicePath'],
  ['hostAliases', 'ip'],
  ['topologySpreadConstraints', 'topologyKey'],
]);

const isHandler = (field: string): boolean => ['exec', 'httpGet', 'tcpSocket', 'grpc', 'sleep'].includes(field);
const isSource = (field: string): boolean => field !== 'name';

/** By the field that holds an object: which of its own fields exclude each other. */
const ALTERNATIVES = new Map([
  ['readinessProbe', isHandler],
  ['livenessProbe', isHandler],
  ['startupProbe', isHandler],
  ['preStop', isHandler],
  ['postStart', isHandler],
  ['env', isSource],
  ['valueFrom', isSource],
  ['volumes', isSource],
  ['resourceClaims', isSource],
]);

/** Objects whose other fields are the options of their `type`, and invalid under another. */
const TYPED = new Set(['strategy', 'updateStrategy', 'seccompProfile', 'appArmorProfile']);

function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Choosing one alternative drops the others, which the API server would refuse beside it. */
function surviving(holder: string, base: Fields, patch: Fields): [string, unknown][] {
  if (TYPED.has(holder) && patch.type !== undefined && base.type !== undefined && patch.type !== base.type) return [];
  if (TYPED.has(holder) && (patch.type === 'Recreate' || patch.type === 'OnDelete')) return [];
  const isAlternative = ALTERNATIVES.get(holder) ?? (() => false);
  const chosen = Object.keys(patch).filter((field) => isAlternative(field) && (patch[field] ?? null) !== null);
  return Object.entries(base).filter(
    ([field]) => chosen.length === 0 || !isAlternative(field) || chosen.includes(field),
  );
}

function mergeFields(holder: string, base: Fields, patch: Fields): Fields {
  const merged = new Map(surviving(holder, base, patch));
  for (const [field, value] of Object.entries(patch)) {
    if (value === null) merged.delete(field);
    else if (value !== undefined) merged.set(field, mergeValue(field, merged.get(field), value));
  }
  return Object.fromEntries(merged);
}

/** One port number may be listed for both TCP and UDP. */
function suitsProtocolOf(item: Fields, change: Fields): boolean {
  return change.protocol === undefined || change.protocol === (item.protocol ?? 'TCP');
}

/** New items go last: the app's container stays the default one, and a new variable can refer to the app's. */
function mergeItems(holder: string, key: string, base: Fields[], patch: Fields[]): Fields[] {
  const unused = new Set(patch);
  const changesByKey = Map.groupBy(patch, (change) => change[key]);
  const merged = (item: Fields, change: Fields): Fields[] =>
    change.$patch === 'delete' ? [] : [mergeFields(holder, item, change)];
  const kept = base.flatMap((item) => {
    const changes = changesByKey.get(item[key]) ?? [];
    const index = changes.findIndex((candidate) => suitsProtocolOf(item, candidate));
    const [change] = index < 0 ? [] : changes.splice(index, 1);
    if (change === undefined) return [item];
    unused.delete(change);
    return merged(item, change);
  });
  return [...kept, ...[...unused].flatMap((change) => merged({}, change))];
}

function mergeValue(field: string, base: unknown, patch: unknown): unknown {
  if (isFields(patch)) return mergeFields(field, isFields(base) ? base : {}, patch);
  const key = MERGE_KEYS.get(field);
  if (key === undefined || !Array.isArray(patch)) return patch;
  return mergeItems(field, key, (base ?? []) as Fields[], patch as Fields[]);
}

/** Changes neither argument, and may share parts with both. A null removes a field, and `$patch: delete` an item. */
export function strategicMerge<T extends object>(kind: MergeKind, base: T, patch: object | undefined): T {
  if (patch === undefined) return base;
  if (kind !== 'ServiceSpec') return mergeFields(kind, base as Fields, patch as Fields) as T;
  // Merged by number, a Service's port could never be changed.
  const { ports, ...rest } = patch as Fields;
  const merged = mergeFields(kind, base as Fields, rest);
  return (ports === undefined ? merged : { ...merged, ports }) as T;
}
