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

function ownsItem(owned: FieldSet, item: unknown): boolean {
  if (typeof item !== 'object') return `v:${JSON.stringify(item)}` in owned;
  const entry = entryFor(owned, item as Fields);
  return entry !== undefined && ownsValue(entry, item);
}

function ownsValue(owned: FieldSet, value: unknown): boolean {
  // A scalar, or a list or map that is owned whole.
  if (typeof value !== 'object' || value === null || Object.keys(owned).length === 0) return true;
  if (Array.isArray(value)) return value.every((item) => ownsItem(owned, item));
  return Object.entries(value).every(([field, inner]) => {
    const entry = owned[`f:${field}`];
    return entry === undefined ? leavesNoTrace(inner, field) : ownsValue(entry, inner);
  });
}

export function ownsAll(owned: string | undefined, applied: { metadata: object }): boolean {
  if (owned === undefined) return false;
  const fields = { ...applied, ...IDENTITY, metadata: { ...applied.metadata, ...ADDRESS } };
  return ownsValue(JSON.parse(owned) as FieldSet, fields);
}
