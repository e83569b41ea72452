/** Which fields of the spec a series of specs sets, changes and removes. */
import { isDeepStrictEqual } from 'node:util';
import { Spec } from '#shared/api/application/schema.ts';
import type { SchemaNode } from '#shared/api/node.ts';

type Fields = Record<string, unknown>;

const ROOT = Spec as SchemaNode;

/** Only the project's own fields have a description. What is embedded from Kubernetes counts as one value. */
function fieldsOf(node: SchemaNode): [string, SchemaNode][] {
  return Object.entries((node.items ?? node).properties ?? {}).filter(([, field]) => field.description !== undefined);
}

function keyOf(node: SchemaNode): string | undefined {
  return (node as { 'x-kubernetes-list-map-keys'?: string[] })['x-kubernetes-list-map-keys']?.[0];
}

/** Such as `changed workloads.jobSpec.completions`. A required field is never removed, and a list's key never changes. */
export function possibleEdits(node = ROOT, path = ''): string[] {
  return fieldsOf(node).flatMap(([name, field]) => {
    const isRequired = (node.items ?? node).required?.includes(name);
    const verbs = ['set', ...(keyOf(node) === name ? [] : ['changed']), ...(isRequired ? [] : ['removed'])];
    return [...verbs.map((verb) => `${verb} ${path}${name}`), ...possibleEdits(field, `${path}${name}.`)];
  });
}

function pairsOf(node: SchemaNode, before: unknown, after: unknown): [Fields | undefined, Fields][] {
  if (!Array.isArray(after)) return [[before as Fields | undefined, after as Fields]];
  const [key, earlier] = [keyOf(node), (before ?? []) as Fields[]];
  return (after as Fields[]).map((item, index) => [
    key === undefined ? earlier[index] : earlier.find((other) => other[key] === item[key]),
    item,
  ]);
}

/** A field that goes together with what holds it does not count as removed. */
export function editsBetween(before: unknown, after: unknown, node = ROOT, path = ''): string[] {
  return pairsOf(node, before, after).flatMap(([old, next]) =>
    fieldsOf(node).flatMap(([name, field]) => {
      const [from, to] = [old?.[name], next[name]];
      if (isDeepStrictEqual(from, to)) return [];
      if (to === undefined) return [`removed ${path}${name}`];
      const verb = from === undefined ? 'set' : 'changed';
      return [`${verb} ${path}${name}`, ...editsBetween(from, to, field, `${path}${name}.`)];
    }),
  );
}
