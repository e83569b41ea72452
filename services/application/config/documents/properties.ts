/** A Java properties file, in UTF-8. Unlike Java, it drops spaces after a value and refuses a line that is only a word. */
import type { StringMap } from '#shared/kube/object.ts';
import { ContentError, MOUNT_ADVICE, type Variable } from './variable.ts';

const PAIR = /^((?:[^\s=:\\]|\\.)*)(\s*[=:]|\s*)(.*)$/s;
const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', f: '\f' };

export function parseProperties(text: string): Variable[] {
  return [...logicalLines(text)].map(({ content, line }) => {
    const [, name = '', separator = '', rest = ''] = PAIR.exec(content) ?? [];
    // A space may separate, but `export A=1` does not mean to set `export`.
    if (separator.trim() === '' && (rest === '' || /[=:]/.test(rest))) {
      throw new ContentError(`expected name=value; for any other text, ${MOUNT_ADVICE}`, line);
    }
    return { name: unescaped(name, line), value: unescaped(trimmed(rest), line), line };
  });
}

/** In ASCII, which Java reads the same in any encoding. Sorted, so that equal maps give equal text. */
export function writeProperties(values: StringMap): string {
  return Object.keys(values)
    .sort()
    .map((name) => `${escaped(name, /[ =:#!]/g)}=${escaped(values[name] ?? '', /^ | $/g)}\n`)
    .join('');
}

function* logicalLines(text: string): Generator<{ content: string; line: number }> {
  let open: { content: string; line: number } | undefined;
  for (const [index, physical] of text.split('\n').entries()) {
    const part = physical.trimStart();
    if (!open && /^([#!]|$)/.test(part)) continue;
    open ??= { content: '', line: index + 1 };
    const continues = endsInEscape(part);
    open.content += continues ? part.slice(0, -1) : part;
    if (continues) continue;
    yield open;
    open = undefined;
  }
  if (open) yield open;
}

function endsInEscape(text: string): boolean {
  let backslashes = 0;
  while (text[text.length - 1 - backslashes] === '\\') backslashes++;
  return backslashes % 2 === 1;
}

/** Keeps a last space that was escaped. */
function trimmed(value: string): string {
  const bare = value.trim();
  return endsInEscape(bare) ? value.trimStart().slice(0, bare.length + 1) : bare;
}

function unescaped(text: string, line: number): string {
  return text.replace(/\\(?:u([\da-fA-F]{4})|(.))/gs, (_typed, hex: string | undefined, letter: string) => {
    if (hex !== undefined) return String.fromCharCode(parseInt(hex, 16));
    const meant = ESCAPES[letter] ?? (/\w/.test(letter) ? undefined : letter);
    // Java would turn C:\data into C:data.
    if (meant === undefined) throw new ContentError('a backslash escapes nothing; write it twice', line);
    return meant;
  });
}

function escaped(text: string, special: RegExp): string {
  return text
    .replaceAll('\\', '\\\\')
    .replace(special, '\\$&')
    .replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
