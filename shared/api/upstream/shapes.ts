/** The built-in types as an Application takes them: what the API server publishes, eased for how people write. */
import type { SchemaNode } from '../node.ts';
import generated from './shapes.generated.json' with { type: 'json' };

const published: Record<string, SchemaNode> = generated;

/** A CRD has no union of scalars. The nearest thing is a node with no type that holds no field and no item. */
const scalar: SchemaNode = { 'x-kubernetes-preserve-unknown-fields': true, maxProperties: 0, maxItems: 0 };
export const unchecked: SchemaNode = { type: 'object', 'x-kubernetes-preserve-unknown-fields': true };
const text: SchemaNode = { type: 'string' };
const textMap: SchemaNode = { type: 'object', additionalProperties: text };

/** Volume plugins that gave way to CSI. Their fields go unchecked, which keeps the CRD small. */
const RETIRED_VOLUMES = [
  ...['awsElasticBlockStore', 'azureDisk', 'azureFile', 'cephfs', 'cinder', 'flexVolume', 'flocker', 'gitRepo'],
  ...['gcePersistentDisk', 'glusterfs', 'photonPersistentDisk', 'portworxVolume', 'quobyte', 'rbd', 'scaleIO'],
  ...['storageos', 'vsphereVolume'],
];

/** Replaces fields of a published type, and drops those given as undefined. */
function amended(name: string, changes: Record<string, SchemaNode | undefined>): SchemaNode {
  const fields = Object.entries({ ...published[name]?.properties, ...changes });
  const kept = fields.filter((field): field is [string, SchemaNode] => field[1] !== undefined);
  return { ...published[name], properties: Object.fromEntries(kept) };
}

const shapes: Record<string, SchemaNode> = {
  ...published,
  IntOrString: { 'x-kubernetes-int-or-string': true },
  Quantity: { ...scalar, pattern: '^[+-]?(\\d+\\.?\\d*|\\.\\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\\d+)?$' },
  // Templates copied from a cluster carry `creationTimestamp: null`.
  ObjectMeta: {
    type: 'object',
    properties: { name: text, labels: textMap, annotations: textMap, creationTimestamp: text },
  },
  ServiceBackendPort: {
    'x-kubernetes-preserve-unknown-fields': true,
    minimum: 1,
    maximum: 65535,
    maxItems: 0,
    maxProperties: 1,
    properties: { name: text, number: { type: 'integer', minimum: 1, maximum: 65535 } },
    anyOf: [{ required: ['number'] }, { required: ['name'] }],
  },
  EnvVar: amended('EnvVar', { value: scalar }),
  PersistentVolumeClaim: amended('PersistentVolumeClaim', { status: undefined }),
  PodSpec: amended('PodSpec', { ephemeralContainers: undefined }),
  Volume: amended('Volume', Object.fromEntries(RETIRED_VOLUMES.map((name) => [name, unchecked]))),
};

export function shapeOf(name: string): SchemaNode {
  const shape = shapes[name];
  if (shape === undefined) throw new Error(`${name} is not among the upstream schemas: add it in extract.ts.`);
  return shape;
}
