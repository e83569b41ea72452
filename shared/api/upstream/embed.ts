/** Writes a built-in type out in full, since a CRD may not refer to another schema. */
import Type, { type TUnsafe } from 'typebox';
import type { SchemaNode } from '../node.ts';
import type { Keywords } from '../schema.ts';
import { shapeOf } from './shapes.ts';

/** Any part of a `T`, to be merged over a whole one. */
export type PatchOf<T> = T extends (infer Item)[]
  ? PatchOf<Item>[]
  : T extends object
    ? { [Field in keyof T]?: PatchOf<T[Field]> }
    : T;

/** Any other null stands for a field that is left out. These remove what the operator adds. */
const REMOVABLE = new Set(['readinessProbe', 'livenessProbe', 'startupProbe', 'lifecycle', 'preStop']);

function expand({ $ref, mergeKey, ...node }: SchemaNode, asPatch: boolean): SchemaNode {
  if ($ref !== undefined) return expand(shapeOf($ref), asPatch);
  if (node.items) node.items = asPatch && mergeKey ? mergedItem(node.items, mergeKey) : expand(node.items, false);
  if (node.additionalProperties) node.additionalProperties = expand(node.additionalProperties, asPatch);
  if (node.properties) {
    const fields = Object.entries(node.properties).map(([name, field]): [string, SchemaNode] => {
      const expanded = expand(field, asPatch);
      return [name, asPatch && REMOVABLE.has(name) ? { ...expanded, nullable: true } : expanded];
    });
    node.properties = Object.fromEntries(fields);
  }
  if (asPatch) delete node.required;
  return node;
}

/** An item that is merged needs only its key. One of any other list replaces, so it must be whole. */
function mergedItem(item: SchemaNode, key: string): SchemaNode {
  const { properties, ...node } = expand(item, true);
  return { ...node, required: [key], properties: { ...properties, $patch: { type: 'string', enum: ['delete'] } } };
}

export function upstream<T>(name: string, keywords: Keywords = {}): TUnsafe<T> {
  return Type.Unsafe<T>({ ...expand(shapeOf(name), false), ...keywords });
}

export function fieldsOf(name: string): Record<string, SchemaNode> {
  return expand(shapeOf(name), false).properties ?? {};
}

/** The fields of a type, with nothing required that a strategic merge patch may leave out. */
export function patchFieldsOf(name: string): Record<string, SchemaNode> {
  return expand(shapeOf(name), true).properties ?? {};
}
