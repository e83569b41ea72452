/**
 * Finds drift with no write. Values cannot be compared, since the server rewrites them, but whoever changes or removes
 * a field takes it from our field manager. So an object has not drifted while we own every field that we would apply.
 */
import type { FieldSet } from '#shared/kube/object.ts';

type Fields = Record<string, unknown>;

/** No manager owns these. */
const IDENTITY = { apiVersion: undefined, kind: undefined };
const ADDRESS = { name: undefined, namespace: undefined };

/** These lists are owned whole, also when empty, and then they mean that nothing is allowed. */
const POLICY_RULES = new Set<string | undefined>(['ingress', 'egress']);

/** An empty map is owned like any value. An empty list may not be, nor then a map that holds nothing else. */
function leavesNoTrace(value: unknown, field?: string): boolean {
  if (value === undefined || value === null) return true;
  if (typeof value !== 'object') return false;
  if (Array.isArray(value)) return value.length === 0 && !POLICY_RULES.has(field);
  const members = Object.values(value).filter((member) => member !== undefined);
  return members.length > 0 && members.every((member) => leavesNoTrace(member));
}

/** The server fills in a key field that has a default, such as a port's protocol. */
function entryFor(owned: FieldSet, item: Fields): FieldSet | undefined {
  return Object.entries(owned).find(([member]) => {
    if (!member.startsWith('k:')) return false;
    const key = JSON.parse(member.slice(2)) as Fields;
    return Object.entries(key).every(([field, value]) => item[field] === undefined || item[field] === value);
  })?.[1];
}

/** How a path names an item of a list: by its name where it has one, and never by a value. */
function labelOf(item: unknown, index: number): string {
  const name = (item as Fields | null)?.name;
  return typeof name === 'string' ? name : String(index);
}

function lostInItem(owned: FieldSet, item: unknown, path: string): string[] {
  if (typeof item !== 'object') return `v:${JSON.stringify(item)}` in owned ? [] : [path];
  const entry = entryFor(owned, item as Fields);
  return entry === undefined ? [path] : lostIn(entry, item, path);
}

function lostIn(owned: FieldSet, value: unknown, path: string): string[] {
  // A scalar, or a list or map that is owned whole.
  if (typeof value !== 'object' || value === null || Object.keys(owned).length === 0) return [];
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => lostInItem(owned, item, `${path}[${labelOf(item, index)}]`));
  }
  return Object.entries(value).flatMap(([field, inner]) => {
    const entry = owned[`f:${field}`];
    const innerPath = path === '' ? field : `${path}.${field}`;
    if (entry !== undefined) return lostIn(entry, inner, innerPath);
    return leavesNoTrace(inner, field) ? [] : [innerPath];
  });
}

/** The paths of the fields that we would apply and no longer own. */
export function lostFields(owned: string, applied: { metadata: object }): string[] {
  const fields = { ...applied, ...IDENTITY, metadata: { ...applied.metadata, ...ADDRESS } };
  return lostIn(JSON.parse(owned) as FieldSet, fields, '');
}

export function ownsReplicas(owned = '{}'): boolean {
  return (JSON.parse(owned) as FieldSet)['f:spec']?.['f:replicas'] !== undefined;
}
