/** PromQL series selectors, such as `http_requests_total{code=~"5.."}`. */
import { parser } from '@prometheus-io/lezer-promql';
import { OutsideError } from '#shared/outside/outside-error.ts';
import { Patterns } from './patterns.ts';

export type Labels = ReadonlyMap<string, string>;

export interface SeriesSelector {
  name: string;
  /** The labels without which no series matches, apart from those that `label!=""` shows to be optional. */
  expects: string[];
  /** An estimate of the memory that it holds. */
  bytes: number;
  /** Throws if a value is too long to be matched. */
  matches(labels: Labels): boolean;
}

interface Matcher {
  label: string;
  operator: string;
  value: string;
}

type SyntaxNode = ReturnType<typeof parser.parse>['topNode'];

const strict = parser.configure({ strict: true });
const ESCAPES: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

export function parseSelector(text: string): SeriesSelector {
  try {
    const matchers = matchersOf(text);
    const named = matchers.find(({ label }) => label === '__name__');
    if (named?.operator !== '=') throw new Error('it must name one metric');
    if (matchers.some((each) => each !== named && each.label === named.label)) throw new Error('it has two names');
    const patterns = new Patterns();
    const tests = matchers.filter((each) => each !== named).map((each) => ({ ...each, test: testOf(each, patterns) }));
    const optional = tests.filter(({ operator, value }) => operator === '!=' && value === '').map(({ label }) => label);
    return {
      name: named.value,
      bytes: patterns.bytes,
      expects: tests
        .filter(({ label, test }) => !optional.includes(label) && !test(new Map()))
        .map(({ label }) => label),
      matches: (labels) => tests.every(({ test }) => test(labels)),
    };
  } catch (cause) {
    throw new OutsideError(`${text} is not a series selector: ${(cause as Error).message}`, { cause });
  }
}

export function unknownLabel(metric: string, label: string): OutsideError {
  return new OutsideError(`no series of ${metric} has the label ${label} (if only errors have it, add ${label}!="")`);
}

function matchersOf(text: string): Matcher[] {
  const selector = selectorNodeOf(text);
  if (!selector) throw new Error('write name{label="value"}, with no function, range or operator');
  const textOf = (node: SyntaxNode | null): string => unquote(text.slice(node?.from, node?.to));
  const nameIs = (node: SyntaxNode): Matcher => ({ label: '__name__', operator: '=', value: textOf(node) });
  const inBraces = (type: string): SyntaxNode[] => selector.getChild('LabelMatchers')?.getChildren(type) ?? [];
  return [
    ...[...selector.getChildren('Identifier'), ...inBraces('QuotedLabelName')].map(nameIs),
    ...[...inBraces('UnquotedLabelMatcher'), ...inBraces('QuotedLabelMatcher')].map((node) => ({
      label: textOf(node.firstChild),
      operator: textOf(node.getChild('MatchOp')),
      value: textOf(node.getChild('StringLiteral')),
    })),
  ];
}

function selectorNodeOf(text: string): SyntaxNode | null {
  try {
    return strict.parse(text).topNode.getChild('VectorSelector');
  } catch {
    return null;
  }
}

function unquote(text: string): string {
  if (!/^["'`]/.test(text)) return text;
  const inner = text.slice(1, -1);
  if (text.startsWith('`')) return inner;
  return inner.replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|.)/gs, (_, code: string) => {
    if (code.length > 1) return String.fromCodePoint(parseInt(code.slice(1), 16));
    const character = `\\"'`.includes(code) ? code : ESCAPES[code];
    if (character === undefined) throw new Error(`\\${code} is no escape; in a regular expression write \\\\${code}`);
    return character;
  });
}

/** As in Prometheus, a missing label is an empty one, and a regular expression must match the whole value. */
function testOf({ label, operator, value }: Matcher, patterns: Patterns): (labels: Labels) => boolean {
  const fitsPattern = operator.endsWith('~') ? patterns.compile(label, value) : undefined;
  return (labels) => {
    const actual = labels.get(label) ?? '';
    return (fitsPattern ? fitsPattern(actual) : actual === value) === operator.startsWith('=');
  };
}
