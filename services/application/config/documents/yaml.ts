/** A flat YAML mapping. The failsafe schema reads every scalar as text. */
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  Lexer,
  LineCounter,
  parseAllDocuments,
  type Scalar,
  type YAMLError,
} from 'yaml';
import { ContentError, labelOf, MOUNT_ADVICE, nestedError, type Variable } from './variable.ts';

/** The library's own messages quote the text. */
const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  BAD_DQ_ESCAPE: 'an unknown escape in double quotes; use single quotes for a backslash',
  BAD_INDENT: 'the indentation is wrong, or a bracket is not closed',
  BAD_SCALAR_START: 'a value starts with a reserved character; quote it',
  BLOCK_AS_IMPLICIT_KEY: "a value holds ': ', or the next line is indented; quote the value",
  MISSING_CHAR: "a ': ', a comma or a closing quote is missing",
  MULTILINE_IMPLICIT_KEY: "expected 'name: value'",
  TAB_AS_INDENT: 'a tab is used as indentation',
};

const PLAIN_TAGS = /^tag:yaml\.org,2002:(str|int|float|bool|null)$/;

/** About 4,000 variables. The parser's time and memory go by tokens, and 256 KiB of commas would take it seconds. */
const MAX_TOKENS = 30_000;

export function parseYaml(text: string): Variable[] {
  if (!new Lexer().lex(text).drop(MAX_TOKENS).next().done) {
    throw new ContentError('it is too long for YAML, which may have about 4,000 variables; use JSON or .env');
  }
  const lineCounter = new LineCounter();
  const lineOf = (node: unknown): number => lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line;
  const all = syntaxOf(text, lineCounter);
  const [error] = all.flatMap(({ errors }) => errors);
  if (error) {
    const { line } = lineCounter.linePos(error.pos[0]);
    const isPasted = text.split('\n')[line - 1]?.includes('\u00a0');
    const cause = isPasted ? 'it has a no-break space; type a plain one' : (CAUSES[error.code] ?? 'unexpected text');
    throw new ContentError(`not valid YAML: ${cause}`, line);
  }
  const [root, second] = all.map(({ contents }) => contents).filter((node) => node && !isBlank(node));
  if (second) throw new ContentError(`a second YAML document starts; keep one, or ${MOUNT_ADVICE}`, lineOf(second));
  if (!root) return [];
  if (!isMap(root)) throw new ContentError("expected 'name: value'", lineOf(root));

  const anchors = new Map<string, Scalar>();
  return root.items.map(({ key, value: node }) => {
    const line = lineOf(key);
    const name = isScalar(key) ? String(key.value) : '';
    const value = isAlias(node) ? anchors.get(node.source) : node;
    if (value === null) return { name, value: '', line };
    if (value === undefined) throw new ContentError(`${labelOf(name)} starts with '*' but is no alias; quote it`, line);
    if (!isScalar(value)) throw nestedError(name, line);
    if (value.tag !== undefined && !PLAIN_TAGS.test(value.tag)) {
      throw new ContentError(`${labelOf(name)} starts with '!', which YAML reads as a tag; quote it`, line);
    }
    if (value.anchor !== undefined && isBlank(value)) {
      throw new ContentError(`${labelOf(name)} starts with '&', which YAML reads as an anchor; quote it`, line);
    }
    if (value.anchor !== undefined) anchors.set(value.anchor, value);
    return { name, value: value.source ?? '', line };
  });
}

function syntaxOf(text: string, lineCounter: LineCounter): Document.Parsed[] {
  // The library makes an Error for each fault, and most of the time for a text full of them goes into their stacks.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return parseAllDocuments(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false, lineCounter });
  } catch (error) {
    if (error instanceof RangeError) throw new ContentError('it is nested too deeply');
    throw error;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function isBlank(node: unknown): boolean {
  return isScalar(node) && node.type === 'PLAIN' && node.source === '';
}
