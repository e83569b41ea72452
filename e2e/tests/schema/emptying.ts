/** Walks a Kind's schema for its optional objects, maps and lists, and empties each by server-side apply. */
import { ApiError, pathOf } from '#e2e/harness/index.ts';
import type { Api } from '#e2e/cluster/api.ts';
import type { SchemaNode } from '#shared/api/node.ts';
import { isCollection, isFields, withoutNulls } from '#shared/api/nulls.ts';
import type { Resource } from '#shared/kube/resources.ts';

type Fields = Record<string, unknown>;
type Stored = { spec: Fields; status?: Fields };

export interface Field {
  /** `0` stands for the first item of a list. */
  path: (string | 0)[];
  node: SchemaNode;
}

/** Texts that pass the schemas' patterns. */
const TEXTS = ['a', '1', '/a', '1%', '@daily'];

export function* optionalCollections(node: SchemaNode, path: Field['path'] = []): Generator<Field> {
  if (node.items) yield* optionalCollections(node.items, [...path, 0]);
  for (const [name, field] of Object.entries(node.properties ?? {})) {
    if (isCollection(field) && !node.required?.includes(name)) yield { path: [...path, name], node: field };
    yield* optionalCollections(field, [...path, name]);
  }
}

/** The least value that has the node's shape. */
function leastOf(node: SchemaNode): unknown {
  if (node.enum) return node.enum[0];
  if (node.items) return [leastOf(node.items)];
  if (node.type === 'object') {
    return Object.fromEntries((node.required ?? []).map((name) => [name, leastOf(node.properties?.[name] ?? {})]));
  }
  if (node.type === 'boolean') return true;
  if (node.type !== 'string') return 1;
  if (node.format === 'date-time') return '2030-01-01T00:00:00Z';
  return TEXTS.find((text) => new RegExp(node.pattern ?? '').test(text));
}

/** A value with at least one member. */
export function filledOf(node: SchemaNode): unknown {
  const least = leastOf(node);
  if (!isFields(least) || Object.keys(least).length > 0) return least;
  const [name, field] = Object.entries(node.properties ?? {})[0] ?? ['a', node.additionalProperties ?? {}];
  return { [name]: isCollection(field) ? filledOf(field) : leastOf(field) };
}

/** `base` with the value at the path, and with what is required on the way there. */
export function withValue(node: SchemaNode, base: unknown, [step, ...rest]: Field['path'], value: unknown): unknown {
  if (step === undefined) return value;
  if (step === 0) return [withValue(node.items ?? {}, (base as unknown[] | undefined)?.[0], rest, value)];
  const fields = (base ?? leastOf(node)) as Fields;
  return { ...fields, [step]: withValue(node.properties?.[step] ?? {}, fields[step], rest, value) };
}

/** One object, which one field manager applies again and again. */
export class Applied {
  readonly #api: Api;
  readonly #resource: Resource;
  readonly #schema: SchemaNode;
  readonly #name: string;

  constructor(api: Api, resource: Resource, schema: SchemaNode, name: string) {
    this.#api = api;
    this.#resource = resource;
    this.#schema = schema;
    this.#name = name;
  }

  /** What a controller reads afterwards, or the API server's refusal. */
  async apply(body: object, { dryRun = false, subresource = '' } = {}): Promise<Stored | string> {
    const { apiVersion, kind } = this.#resource;
    const metadata = { namespace: 'default', name: this.#name };
    const url = `${pathOf(this.#resource, metadata)}${subresource}?fieldManager=helm${dryRun ? '&dryRun=All' : ''}`;
    try {
      const document = { apiVersion, kind, metadata, ...body };
      const stored = await this.#api.request('PATCH', url, document, 'application/apply-patch+yaml');
      return withoutNulls(this.#schema, stored as Stored);
    } catch (error) {
      if (error instanceof ApiError && error.status < 500) return error.message;
      throw error;
    }
  }
}
