/** The Prometheus and OpenMetrics text formats, read as a stream. Only the wanted metrics are parsed. */
import { StringDecoder } from 'node:string_decoder';
import { OutsideError } from '#shared/outside/outside-error.ts';
import { bounded } from './bounded.ts';
import type { Labels } from './selector.ts';

export interface Series {
  name: string;
  labels: Labels;
  value: number;
}

/** A `# TYPE` line: the metric exists, though it may have no series yet. */
export interface Declaration {
  name: string;
}

const QUOTED = String.raw`"((?:[^"\\]|\\.)*)"`;
const NAME = new RegExp(String.raw`^(?:([a-zA-Z_:][\w:]*)(?=[\s{]|$)\s*(\{)?|(\{)\s*${QUOTED}\s*,?)`);
const LABEL = new RegExp(String.raw`\s*(?:([a-zA-Z_]\w*)|${QUOTED})\s*=\s*${QUOTED}\s*,?`, 'y');
const TYPE = new RegExp(String.raw`^#\s*TYPE\s+(?:([\w:]+)|${QUOTED})`);
const NUMBER = /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|inf(?:inity)?|nan)$/i;
const LONGEST_LINE = 16_384;

/** Undefined if the text is no number. */
export function numberOf(text: string): number | undefined {
  return NUMBER.test(text) ? Number(text.replace(/inf.*/i, 'Infinity')) : undefined;
}

export async function* readExposition(
  chunks: AsyncIterable<Uint8Array>,
  wanted: ReadonlySet<string>,
  maxBytes: number,
): AsyncGenerator<Series | Declaration> {
  const decoder = new StringDecoder('utf8');
  let unfinished = '';
  for await (const chunk of withLastNewline(bounded(chunks, maxBytes))) {
    const lines = (unfinished + decoder.write(chunk)).split('\n');
    // A line that never ends must not fill the memory.
    unfinished = lines.pop()?.slice(0, LONGEST_LINE) ?? '';
    for (const whole of lines) {
      // This also takes off a byte order mark and a carriage return.
      const line = whole.slice(0, LONGEST_LINE).trim();
      const found = line.startsWith('#') ? declarationOf(line, wanted) : seriesOf(line, wanted);
      if (found) yield found;
    }
  }
}

async function* withLastNewline(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  yield* chunks;
  yield Buffer.from('\n');
}

function declarationOf(line: string, wanted: ReadonlySet<string>): Declaration | undefined {
  const [, plain, quoted = ''] = TYPE.exec(line) ?? [];
  const family = plain ?? unescaped(quoted);
  // OpenMetrics declares a counter without its suffix.
  const name = [family, `${family}_total`].find((each) => wanted.has(each));
  return name === undefined ? undefined : { name };
}

function seriesOf(line: string, wanted: ReadonlySet<string>): Series | undefined {
  const head = NAME.exec(line);
  const name = head?.[1] ?? unescaped(head?.[4] ?? '');
  if (!head || !wanted.has(name)) return undefined;
  const labels = new Map<string, string>();
  let rest = line.slice(head[0].length);
  if (head[2] ?? head[3]) rest = afterLabels(rest, labels);
  // A timestamp or an exemplar may follow the value.
  const value = numberOf(rest.trimStart().split(/\s/, 1)[0] ?? '');
  if (value === undefined) throw new OutsideError(`a line of ${name} is not in the Prometheus text format`);
  return { name, labels, value };
}

/** What follows the closing brace, or nothing if the labels do not end in one. */
function afterLabels(text: string, labels: Map<string, string>): string {
  let end = (LABEL.lastIndex = 0);
  for (let found = LABEL.exec(text); found; found = LABEL.exec(text)) {
    labels.set(found[1] ?? unescaped(found[2] ?? ''), unescaped(found[3] ?? ''));
    end = LABEL.lastIndex;
  }
  const rest = text.slice(end).trimStart();
  return rest.startsWith('}') ? rest.slice(1) : '';
}

function unescaped(text: string): string {
  return text.replace(/\\([\\"n])/g, (_, character: string) => (character === 'n' ? '\n' : character));
}
