/**
 * An edit can leave fields that make ours invalid: a second probe handler, a `valueFrom` beside our `value`, our
 * port's name on another number. An apply removes only fields that we own, so we first take those over.
 */
import type { FieldSet, KubeObject, ManagedFieldsEntry } from '#shared/kube/object.ts';

type Json = Record<string, unknown>;

/** The same place in the stored object and in the one that we apply. */
interface Place {
  current: unknown;
  wanted: unknown;
}

const ANY_ITEM = '[]';

/**
 * The object's `managedFields` with others' fields near the faulty ones made ours, or undefined if there are none.
 * Their fields elsewhere stay theirs, and so do list items that have nothing to do with ours.
 */
export function takeOver(
  current: KubeObject,
  wanted: object,
  { faults, manager }: { faults: readonly string[]; manager: string },
): ManagedFieldsEntry[] | undefined {
  const entries = structuredClone(current.metadata.managedFields ?? []);
  const isOurs = (entry: ManagedFieldsEntry): boolean => entry.manager === manager && entry.operation === 'Apply';
  const taken: FieldSet = {};
  for (const entry of entries) {
    if (isOurs(entry) || entry.subresource || !entry.fieldsV1) continue;
    for (const fault of faults) merge(taken, extract(entry.fieldsV1, surroundingsOf(fault), { current, wanted }));
  }
  if (isEmpty(taken)) return undefined;
  const ours = entries.find(isOurs);
  if (ours) merge((ours.fieldsV1 ??= {}), taken);
  else {
    const { apiVersion } = wanted as { apiVersion?: string };
    entries.push({ manager, operation: 'Apply', apiVersion, fieldsType: 'FieldsV1', fieldsV1: taken });
  }
  return entries.filter(({ fieldsV1 }) => !isEmpty(fieldsV1 ?? {}));
}

/** The parent of the faulty field, unless that is the whole spec. Indexes count in a merged list that we never see. */
function surroundingsOf(fault: string): string[] {
  const path = fault.replaceAll(/\[[^\]]*\]/g, `.${ANY_ITEM}`).split('.');
  return path.length > 2 ? path.slice(0, -1) : path;
}

/** Removes what lies at `path` from `fields`, and returns it. */
function extract(fields: FieldSet, [step, ...rest]: string[], place: Place): FieldSet {
  const found: FieldSet = {};
  for (const [key, children] of Object.entries(fields)) {
    const inner = step === ANY_ITEM ? ourItem(key, place) : key === `f:${step}` && field(key.slice(2), place);
    if (!inner) continue;
    const part = rest.length === 0 ? children : extract(children, rest, inner);
    if (rest.length > 0 && isEmpty(part)) continue;
    found[key] = part;
    if (rest.length === 0 || isEmpty(children)) Reflect.deleteProperty(fields, key);
  }
  return found;
}

function field(name: string, { current, wanted }: Place): Place {
  return { current: (current as Json | undefined)?.[name], wanted: (wanted as Json | undefined)?.[name] };
}

/** An item is ours if we declare one with its key, or with its name. */
function ourItem(key: string, { current, wanted }: Place): Place | undefined {
  if (!key.startsWith('k:') || !Array.isArray(current) || !Array.isArray(wanted)) return undefined;
  const identity = Object.entries(JSON.parse(key.slice(2)) as Json);
  // We may leave out a part of the key that has a default, such as a port's protocol.
  const hasKey = (item: Json): boolean => identity.every(([name, value]) => (item[name] ?? value) === value);
  const stored = (current as Json[]).find(hasKey);
  const ours = (wanted as Json[]).find((item) => hasKey(item) || item.name === stored?.name);
  return ours && { current: stored, wanted: ours };
}

function merge(into: FieldSet, from: FieldSet): void {
  for (const [key, children] of Object.entries(from)) merge((into[key] ??= {}), children);
}

function isEmpty(fields: FieldSet): boolean {
  return Object.keys(fields).length === 0;
}
