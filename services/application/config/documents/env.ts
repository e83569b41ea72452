/** A `.env` file. Nothing is expanded. The usual parsers skip a line that they cannot read; this one refuses it. */
import { ContentError, labelOf, MOUNT_ADVICE, type Variable } from './variable.ts';

const BLANK_LINE = /[^\S\n]*(?:#[^\n]*)?(?:\n|$)/y;
const NAME = /[^\S\n]*(?:export[^\S\n]+(?=[^\s=]))?([^\s=]+)[^\S\n]*=/y;
const OPENING_QUOTE = /[^\S\n]*(["'])/y;
const REST_OF_LINE = /([^\n]*)\n?/y;

/** A value in quotes, with nothing but a comment after it. */
function alone(quoted: RegExp): RegExp {
  return new RegExp(String.raw`[^\S\n]*${quoted.source}${BLANK_LINE.source}`, 'sy');
}

const DOUBLE_QUOTED = alone(/"((?:[^"\\]|\\.)*)"/);
const SINGLE_QUOTED = alone(/'([^']*)'/);
/** A quote inside, as dotenv libraries write it or as shells do. */
const SINGLE_QUOTED_WITH_QUOTES = alone(/'((?:[^'\\]|\\.|'\\''|'"'"')*)'/);
const BACKTICKED = alone(/`([^`]*)`/);

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\', $: '$', '`': '`', '\n': '' };

class Scanner {
  line = 1;
  #offset = 0;
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  get done(): boolean {
    return this.#offset >= this.#text.length;
  }

  /** Moves past the pattern and gives its group, if it comes next. */
  take(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#offset;
    const match = pattern.exec(this.#text);
    if (!match) return undefined;
    this.#offset += match[0].length;
    this.line += match[0].split('\n').length - 1;
    return match[1] ?? '';
  }
}

export function parseEnv(text: string): Variable[] {
  const scanner = new Scanner(text);
  const variables: Variable[] = [];
  while (!scanner.done) {
    if (scanner.take(BLANK_LINE) !== undefined) continue;
    const { line } = scanner;
    const name = scanner.take(NAME);
    if (name === undefined) throw new ContentError(`expected NAME=value; for any other text, ${MOUNT_ADVICE}`, line);
    variables.push({ name, ...takeValue(scanner, labelOf(name)), line });
  }
  return variables;
}

type Value = Omit<Variable, 'name' | 'line'>;

function takeValue(scanner: Scanner, label: string): Value {
  const { line } = scanner;
  const double = scanner.take(DOUBLE_QUOTED);
  if (double !== undefined) {
    const value = double.replace(/\\(.)/gs, (typed, letter: string) => ESCAPES[letter] ?? typed);
    return { value, isLiteral: !double.replace(/\\./gs, '').includes('$') };
  }
  // Tried first, since a path may end in a backslash.
  const single = scanner.take(SINGLE_QUOTED);
  if (single !== undefined) return { value: single, isLiteral: true };
  const withQuotes = scanner.take(SINGLE_QUOTED_WITH_QUOTES);
  if (withQuotes !== undefined) {
    const value = withQuotes.replace(/'\\''|'"'"'|\\./gs, (typed) => (typed.endsWith("'") ? "'" : typed));
    return { value, isLiteral: true };
  }
  const backticked = scanner.take(BACKTICKED);
  if (backticked !== undefined) {
    if (/\n[^\S\n]*(export\s+)?[-.\w]+\s*=./.test(backticked)) {
      throw new ContentError(
        `a backtick opens ${label} and takes in other variables; put quotes around the value`,
        line,
      );
    }
    const formerly = backticked.includes('\n') ? undefined : withoutComment(`\`${backticked}\``);
    return { value: backticked, formerly };
  }
  return { value: unquoted(scanner, label, line) };
}

function withoutComment(text: string): string {
  return text.replace(/\s#.*/s, '').trim();
}

function unquoted(scanner: Scanner, label: string, line: number): string {
  const quote = scanner.take(OPENING_QUOTE);
  if (quote !== undefined) {
    const isClosed = scanner.take(quote === '"' ? /(?:[^"\\]|\\.)*"/sy : /[^']*'/y) !== undefined;
    if (!isClosed) throw new ContentError(`the quote that opens ${label} is not closed`, line);
    throw new ContentError(`${label} goes on after its closing quote; a quote is missing or not escaped`, line);
  }
  const text = scanner.take(REST_OF_LINE) ?? '';
  const value = withoutComment(text);
  if (value !== text.trim() && endsInsideQuotes(value, text.trim().slice(value.length))) {
    throw new ContentError(`a '#' between quotes would cut ${label} short; put straight quotes around all of it`, line);
  }
  return value;
}

/** As in `say "room #4"`, or between the curly quotes of a word processor. */
function endsInsideQuotes(value: string, comment: string): boolean {
  const open = /(?:^|[\s=:,[{(])(["'`“‘„«])[^"'`“”‘’„«»]*$/.exec(value);
  if (!open) return false;
  // An apostrophe inside a word closes nothing.
  return (open.index === 0 && value.length > 1) || /["'`“”‘’»](?!\p{L})/u.test(comment);
}
