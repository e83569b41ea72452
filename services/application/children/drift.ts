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

type FindEntry = (item: Fields) => FieldSet | undefined;

/** Finds the owned fields of a list's items by their keys. The server fills in a key field that has a default. */
function entriesOf(owned: FieldSet): FindEntry {
  const entries = Object.entries(owned)
    .filter(([member]) => member.startsWith('k:'))
    .map(([member, fields]) => ({ key: JSON.parse(member.slice(2)) as Fields, fields }));
  const keyFields = Object.keys(entries[0]?.key ?? {});
  const valuesOf = (item: Fields, fields: string[]): string => JSON.stringify(fields.map((field) => item[field]));
  // One index for each choice of key fields that items give, such as a port with or without its protocol.
  const indexes = new Map<string, Map<string, FieldSet>>();
  return (item) => {
    const given = keyFields.filter((field) => item[field] !== undefined);
    const index =
      indexes.get(given.join()) ??
      new Map(entries.toReversed().map(({ key, fields }) => [valuesOf(key, given), fields]));
    indexes.set(given.join(), index);
    return index.get(valuesOf(item, given));
  };
}

/** How a path names an item of a list: by its name where it has one, and never by a value. */
function labelOf(item: unknown, index: number): string {
  const name = (item as Fields | null)?.name;
  return typeof name === 'string' ? name : String(index);
}

function lostInList(owned: FieldSet, items: unknown[], path: string): string[] {
  const entryFor = entriesOf(owned);
  return items.flatMap((item, index) => {
    const itemPath = `${path}[${labelOf(item, index)}]`;
    if (typeof item !== 'object') return `v:${JSON.stringify(item)}` in owned ? [] : [itemPath];
    const entry = entryFor(item as Fields);
    return entry === undefined ? [itemPath] : lostIn(entry, item, itemPath);
  });
}

function lostIn(owned: FieldSet, value: unknown, path: string): string[] {
  // A scalar, or a list or map that is owned whole.
  if (typeof value !== 'object' || value === null || Object.keys(owned).length === 0) return [];
  if (Array.isArray(value)) return lostInList(owned, value, path);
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
