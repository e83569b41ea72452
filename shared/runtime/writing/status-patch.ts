import { same } from '#shared/kube/json.ts';

type Json = Record<string, unknown>;

/**
 * The smallest JSON merge patch that turns `before` into `after`, or undefined if they are the same.
 * An undefined or null field is an absent one. A list that differs is replaced whole.
 */
export function mergePatchBetween(before: object | undefined, after: object): Json | undefined {
  const old = (before ?? {}) as Json;
  const next = after as Json;
  const patch: Json = {};
  for (const field of new Set([...Object.keys(old), ...Object.keys(next)])) {
    const change = changeOf(own(old, field), own(next, field));
    if (change !== undefined) Object.defineProperty(patch, field, { value: change, enumerable: true });
  }
  return Object.keys(patch).length === 0 ? undefined : patch;
}

/** The body of a patch to `/status` that carries only what changed, or undefined if nothing did. */
export function statusPatch(before: object | undefined, after: object): { status: Json } | undefined {
  const status = mergePatchBetween(before, after);
  return status && { status };
}

function changeOf(before: unknown, after: unknown): unknown {
  if (after === undefined) return before === undefined ? undefined : null;
  if (isMap(before) && isMap(after)) return mergePatchBetween(before, after);
  return same(withoutNulls(before), withoutNulls(after)) ? undefined : after;
}

/** The API server drops null fields, also from the items of a list, so sending them again would change nothing. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isMap(value)) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null);
  return Object.fromEntries(fields.map(([name, field]) => [name, withoutNulls(field)]));
}

/** Users name some keys, and `constructor` is a fine name. */
function own(map: Json, field: string): unknown {
  return Object.hasOwn(map, field) ? (map[field] ?? undefined) : undefined;
}

function isMap(value: unknown): value is Json {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
