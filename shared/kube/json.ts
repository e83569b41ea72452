/** Compares JSON values by their content. As in JSON text, a field that is undefined counts as absent. */

type Fields = Record<string, unknown>;

function isCollection(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null;
}

/** JSON with sorted keys. Digests of it are stored in names and annotations, so its output never changes. */
export function canonical(value: unknown): string {
  if (!isCollection(value)) return JSON.stringify(value ?? null);
  if (Array.isArray(value)) return `[${value.map(canonical).join(',')}]`;
  let members = '';
  for (const key of Object.keys(value).sort()) {
    if (value[key] !== undefined) members += `,${JSON.stringify(key)}:${canonical(value[key])}`;
  }
  return `{${members.slice(1)}}`;
}

/** Users name some keys, and `constructor` is a fine name. */
function ownField(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function sameFields(one: Fields, other: Fields): boolean {
  let unmatched = 0;
  for (const key in one) {
    if (one[key] === undefined) continue;
    const counterpart = ownField(other, key);
    if (counterpart === undefined || !same(one[key], counterpart)) return false;
    unmatched--;
  }
  for (const key in other) if (other[key] !== undefined) unmatched++;
  return unmatched === 0;
}

/** A part that both share is not looked into. */
export function same(one: unknown, other: unknown): boolean {
  if (Object.is(one, other) || (one ?? null) === (other ?? null)) return true;
  if (!isCollection(one) || !isCollection(other)) return false;
  if (!Array.isArray(one)) return !Array.isArray(other) && sameFields(one, other);
  return Array.isArray(other) && one.length === other.length && one.every((item, index) => same(item, other[index]));
}

/**
 * The value, with each part that `like` has in the same place taken from there. An app's revisions are nearly alike, so
 * this way ten of them take little more memory than one, and `same` passes over what they share.
 */
export function sharing<T>(like: unknown, value: T): T {
  // Two equal strings are two copies, so even then `like` is the one to keep.
  if (like === value) return like as T;
  if (!isCollection(like) || !isCollection(value) || Array.isArray(like) !== Array.isArray(value)) return value;
  const parts = Object.entries(value).map(([key, part]) => [key, sharing(ownField(like, key), part)] as const);
  const isAlike =
    parts.length === Object.keys(like).length &&
    parts.every(([key, part]) => Object.hasOwn(like, key) && part === like[key]);
  if (isAlike) return like as T;
  return (Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
