/** Does to an object what the API server does by its CRD: drops nulls, fills in defaults, and finds what is wrong. */
import type { SchemaNode } from '#shared/api/node.ts';
import { fieldNode, isFields, withoutNulls } from '#shared/api/nulls.ts';
import { brokenRules } from './cel.ts';
import type { Path } from './documents.ts';

export interface Problem {
  path: Path;
  message: string;
}

export function pathText(path: Path): string {
  return path
    .map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`))
    .join('')
    .slice(1);
}

function defaulted(node: SchemaNode | undefined, value: unknown): unknown {
  if (node === undefined) return value;
  if (Array.isArray(value)) return value.map((item) => defaulted(node.items, item));
  if (!isFields(value)) return value;
  const defaults = Object.entries(node.properties ?? {}).map(([name, field]) => [name, field.default] as const);
  const given = Object.entries(value);
  const fields = new Map([...defaults.filter(([, fallback]) => fallback !== undefined), ...given]);
  return Object.fromEntries([...fields].map(([name, field]) => [name, defaulted(fieldNode(node, name), field)]));
}

function typeOf(value: unknown): string {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : typeof value;
}

function typesOf(node: SchemaNode): string[] | undefined {
  if (node['x-kubernetes-int-or-string']) return ['integer', 'string'];
  if (node.type === undefined) return undefined;
  return node.type === 'number' ? ['number', 'integer'] : [node.type];
}

function rangeFault(size: number, least = -Infinity, most = Infinity, unit = ''): string | undefined {
  if (size < least) return `must ${unit ? 'have' : 'be'} at least ${least}${unit}`;
  return size > most ? `must ${unit ? 'have' : 'be'} at most ${most}${unit}` : undefined;
}

function faultOf(node: SchemaNode, value: unknown): string | undefined {
  const types = typesOf(node);
  const type = typeOf(value);
  if (types && !types.includes(type)) {
    const advice = types.includes('string') && typeof value !== 'object' ? ': quote it' : '';
    return `must be of type ${types.join(' or ')}, not ${type}${advice}`;
  }
  if (node.enum && !node.enum.includes(value)) return `${JSON.stringify(value)} is not one of ${node.enum.join(', ')}`;
  if (typeof value === 'number') {
    if (node.exclusiveMinimum && value === node.minimum) return `must be above ${value}`;
    if (node.exclusiveMaximum && value === node.maximum) return `must be below ${value}`;
    return rangeFault(value, node.minimum, node.maximum);
  }
  if (typeof value === 'string') {
    if (node.pattern && !new RegExp(node.pattern).test(value))
      return `${JSON.stringify(value)} must match ${node.pattern}`;
    return rangeFault(Array.from(value).length, node.minLength, node.maxLength, ' characters');
  }
  if (Array.isArray(value)) return rangeFault(value.length, node.minItems, node.maxItems, ' items');
  if (!isFields(value)) return undefined;
  const hasAll = ({ required = [] }: SchemaNode): boolean => required.every((name) => name in value);
  if (node.not?.required && hasAll(node.not)) return `set only one of ${node.not.required.join(' and ')}`;
  if (node.anyOf && !node.anyOf.some(hasAll)) return `needs ${node.anyOf.flatMap((one) => one.required).join(' or ')}`;
  return rangeFault(Object.keys(value).length, 0, node.maxProperties, ' fields');
}

function* duplicates(node: SchemaNode, items: unknown[], path: Path): Generator<Problem> {
  if (node['x-kubernetes-list-type'] !== 'map' && node['x-kubernetes-list-type'] !== 'set') return;
  const keys = node['x-kubernetes-list-map-keys'];
  const identities = items.map((item) => JSON.stringify(item, keys));
  for (const [index, identity] of identities.entries()) {
    if (identities.indexOf(identity) < index) yield { path: [...path, index], message: `duplicate entry ${identity}` };
  }
}

function* partsOf(node: SchemaNode, value: unknown): Generator<[string | number, SchemaNode | undefined, unknown]> {
  if (Array.isArray(value)) for (const [index, item] of value.entries()) yield [index, node.items ?? {}, item];
  if (isFields(value)) for (const [name, field] of Object.entries(value)) yield [name, fieldNode(node, name), field];
}

function* shapeProblems(node: SchemaNode, value: unknown, path: Path): Generator<Problem> {
  if (value === null && node.nullable) return;
  const message = faultOf(node, value);
  if (message !== undefined) {
    yield { path, message };
    return;
  }
  if (Array.isArray(value)) yield* duplicates(node, value, path);
  for (const name of isFields(value) ? (node.required ?? []).filter((field) => !(field in value)) : []) {
    yield { path: [...path, name], message: 'is required' };
  }
  for (const [key, inner, part] of partsOf(node, value)) {
    if (inner) yield* shapeProblems(inner, part, [...path, key]);
    else if (!node['x-kubernetes-preserve-unknown-fields']) yield { path: [...path, key], message: 'unknown field' };
  }
}

function* ruleProblems(node: SchemaNode, value: unknown, path: Path): Generator<Problem> {
  if (value === null) return;
  for (const { fieldPath = '', message } of brokenRules(node['x-kubernetes-validations'], value)) {
    yield { path: [...path, ...fieldPath.split('.').slice(1)], message };
  }
  for (const [key, inner, part] of partsOf(node, value)) if (inner) yield* ruleProblems(inner, part, [...path, key]);
}

/** As at creation: rules that compare with a stored object are left out. */
export function admit(schema: SchemaNode, given: unknown): { value: unknown; problems: Problem[] } {
  const value = defaulted(schema, withoutNulls(schema, given));
  const problems = [...shapeProblems(schema, value, [])];
  return { value, problems: problems.length > 0 ? problems : [...ruleProblems(schema, value, [])] };
}
