/** Schema pieces that give a TypeScript type and that the API server takes: it refuses TypeBox's own unions and records. */
import Type, { type Static, type TSchema, type TUnsafe } from 'typebox';

/** A CEL rule that the API server checks at `kubectl apply`. */
export interface Rule {
  rule: string;
  message: string;
  messageExpression?: string;
  fieldPath?: string;
  /** The rule also runs at creation, and `oldSelf` is an optional. */
  optionalOldSelf?: boolean;
}

/** Any other OpenAPI keywords: description, limits, list type. */
export type Keywords = Record<string, unknown>;

export function oneOf<const Value extends string>(values: readonly Value[], keywords: Keywords = {}): TUnsafe<Value> {
  return Type.Unsafe<Value>({ type: 'string', enum: values, ...keywords });
}

export function mapOf<Value extends TSchema>(
  value: Value,
  keywords: Keywords = {},
): TUnsafe<Record<string, Static<Value>>> {
  return Type.Unsafe<Record<string, Static<Value>>>({ type: 'object', additionalProperties: value, ...keywords });
}

export function intOrString(keywords: Keywords = {}): TUnsafe<number | string> {
  return Type.Unsafe<number | string>({ 'x-kubernetes-int-or-string': true, ...keywords });
}

/** Takes any JSON, unchecked. No CEL rule may name such a node. */
export function untyped<T>(keywords: Keywords = {}): TUnsafe<T> {
  return Type.Unsafe<T>({ 'x-kubernetes-preserve-unknown-fields': true, ...keywords });
}

export function rules(...list: Rule[]): Keywords {
  return { 'x-kubernetes-validations': list };
}

/** For a list whose items are told apart by these fields. The API server then refuses duplicates. */
export function keyedBy(...fields: string[]): Keywords {
  return { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': fields };
}

/**
 * For an object that says something even when it is empty. Server-side apply then replaces it whole. Otherwise it would
 * turn `{}` into null, which stands for no object.
 */
export const ATOMIC: Keywords = { 'x-kubernetes-map-type': 'atomic' };

export function dnsLabel(description: string): TUnsafe<string> {
  return Type.Unsafe<string>({
    type: 'string',
    maxLength: 63,
    pattern: '^[a-z0-9]([-a-z0-9]*[a-z0-9])?$',
    description,
  });
}

export function objectName(description: string): TUnsafe<string> {
  const pattern = '^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$';
  return Type.Unsafe<string>({ type: 'string', maxLength: 253, pattern, description });
}

export function portNumber(description: string): TUnsafe<number> {
  return Type.Unsafe<number>({ type: 'integer', minimum: 1, maximum: 65535, description });
}

export function timestamp(description: string): TUnsafe<string> {
  return Type.Unsafe<string>({ type: 'string', format: 'date-time', description });
}

export const ConditionList = Type.Array(
  Type.Object({
    type: Type.String({ maxLength: 63, description: 'What the condition is about.' }),
    status: oneOf(['True', 'False', 'Unknown'], { description: 'Whether it holds.' }),
    reason: Type.String({ description: 'Why, in one word for programs.' }),
    message: Type.String({ description: 'Why, for people.' }),
    observedGeneration: Type.Optional(Type.Integer({ description: 'The generation that this was judged on.' })),
    lastTransitionTime: timestamp('When the status last changed.'),
  }),
  { description: 'The current conditions.', maxItems: 16, ...keyedBy('type') },
);
