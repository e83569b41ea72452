/** Runs a CRD's own CEL rules with no API server. */
import { Environment, Optional } from '@marcbachmann/cel-js';
import type { Rule } from '#shared/api/schema.ts';

/** Kubernetes adds quantities to CEL. At creation our rules only ask whether one is above zero. */
const environment = new Environment({ enableOptionalTypes: true, homogeneousAggregateLiterals: false })
  .registerVariable('self', 'dyn')
  .registerVariable('oldSelf', 'optional<dyn>')
  .registerFunction('quantity(string): double', (text: string) => parseFloat(text))
  .registerFunction('double.isGreaterThan(double): bool', (one: number, other: number) => one > other);

/** CEL tells whole numbers from others, and Kubernetes escapes the fields that are named as its keywords. */
function celValue(value: unknown): unknown {
  if (Number.isInteger(value)) return BigInt(value as number);
  if (Array.isArray(value)) return value.map(celValue);
  if (typeof value !== 'object' || value === null) return value;
  const fields = Object.entries(value).map(([name, field]) => [name, celValue(field)] as const);
  const escaped = fields.filter(([name]) => name === 'for' || name === 'namespace');
  return new Map([...fields, ...escaped.map(([name, field]) => [`__${name}__`, field] as const)]);
}

export function brokenRules(rules: readonly Rule[] = [], value: unknown): Rule[] {
  if (rules.length === 0) return [];
  const self = celValue(value);
  const run = (expression: string): unknown => environment.evaluate(expression, { self, oldSelf: Optional.none() });
  return rules
    .filter(({ rule, optionalOldSelf }) => (optionalOldSelf ?? !rule.includes('oldSelf')) && run(rule) === false)
    .map((rule) => (rule.messageExpression ? { ...rule, message: String(run(rule.messageExpression)) } : rule));
}
