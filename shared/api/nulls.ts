/**
 * Null stands for a field that is left out. The API server drops it from most writes, but not from a server-side apply,
 * which also makes one of each object or keyed list that loses its last member. So the CRDs admit null, and readers drop it.
 */
import type { SchemaNode } from './node.ts';

type Fields = Record<string, unknown>;

/** The API server skips `not` for a null, so only a null passes this. */
const ONLY_NULL: SchemaNode = { not: {} };

/**
 * Below these fields a null is admitted for objects, maps and lists, but not for single values. No template writes a
 * status, and the others are so large that the CRD would pass the 256 KiB that `kubectl apply` can send.
 */
const COLLECTIONS_ONLY = new Set(['status', 'template', 'jobTemplate', 'affinity', 'volumes', 'initContainers']);

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function fieldNode({ properties = {}, additionalProperties }: SchemaNode, name: string): SchemaNode | undefined {
  return Object.hasOwn(properties, name) ? properties[name] : additionalProperties;
}

export function isCollection({ type }: SchemaNode): boolean {
  return type === 'object' || type === 'array';
}

/** The API server puts a default in the place of a null, and finds a null in no `enum`. */
function canBeNull(node: SchemaNode): boolean {
  return node.default === undefined && node.enum === undefined;
}

/** `required` counts a field that is null, so fields that exclude each other need this exception. */
function unlessOneIsNull(excluded: SchemaNode): SchemaNode {
  const anyOf = excluded.required?.map((name) => ({ properties: { [name]: ONLY_NULL } }));
  return { ...excluded, not: { anyOf } };
}

function eased(node: SchemaNode, easesScalars: boolean): SchemaNode {
  // Its alternatives are told apart by which fields are there.
  if (node.anyOf) return node;
  const optional = (field: SchemaNode): SchemaNode =>
    canBeNull(field) && (easesScalars || isCollection(field)) ? { ...field, nullable: true } : field;
  const { properties, additionalProperties, items, required = [] } = node;
  const fields = Object.entries(properties ?? {}).map(([name, field]): [string, SchemaNode] => {
    const inner = eased(field, easesScalars && !COLLECTIONS_ONLY.has(name));
    return [name, required.includes(name) ? inner : optional(inner)];
  });
  return {
    ...node,
    properties: properties && Object.fromEntries(fields),
    additionalProperties: additionalProperties && optional(eased(additionalProperties, easesScalars)),
    items: items && eased(items, easesScalars),
    not: node.not && unlessOneIsNull(node.not),
  };
}

/** A Kind's schema, with null admitted for its optional fields and for the values of its maps. */
export function admittingNulls(schema: SchemaNode): SchemaNode {
  const root = eased(schema, true);
  // The API server checks an object's own metadata, and refuses a CRD that says more of it.
  const metadata = schema.properties?.metadata;
  return metadata ? { ...root, properties: { ...root.properties, metadata } } : root;
}

function pruned(node: SchemaNode | undefined, value: unknown): unknown {
  if (node === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => pruned(node.items, item));
  if (!isFields(value)) return value;
  const fields = Object.entries(value).flatMap(([name, field]): [string, unknown][] => {
    const inner = fieldNode(node, name);
    return field === null && inner && !inner.nullable ? [] : [[name, pruned(inner, field)]];
  });
  return Object.fromEntries(fields);
}

/** A copy of a stored value that fits its type. A null stays where the schema itself is `nullable`, or checks nothing. */
export function withoutNulls<T>(schema: object, value: T): T {
  return pruned(schema, value) as T;
}
