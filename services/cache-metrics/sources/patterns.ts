/** The regular expressions of one selector. No turn can end inside a compilation or a match, so both have limits. */
import { RE2JS } from 're2js';
import { OutsideError } from '#shared/outside/outside-error.ts';
import { BYTES } from '../budget/sizes.ts';

/** The instructions of all of them together. `{n}` multiplies those of what it repeats. */
const LARGEST_PROGRAM = 2_000;
/** A match can take a step for each instruction at each character. */
const MOST_STEPS = 1_000_000;
/** To ignore case in a range such as `[a-\x{ffff}]`, the compiler visits each character in it. */
const MOST_WIDE_RANGES = 4;

const IGNORES_CASE = /\(\?[a-zA-Z]*i/;
const WIDE_RANGE = /-(?:\\x\{|[\u1000-\uffff])/g;
const QUOTATION = String.raw`\\Q.*?(?:\\E|$)`;
const ESCAPE = String.raw`\\[pPx]\{[^}]*\}|\\.`;
const CLASS = String.raw`\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]\\])*\]`;
const COUNT = String.raw`\{(\d+)(?:,(\d*))?\}`;
const TOKEN = new RegExp([QUOTATION, ESCAPE, CLASS, COUNT, '.'].join('|'), 'gs');

export class Patterns {
  /** An estimate of the memory that they hold. */
  bytes = 0;
  #instructions = 0;
  #wideRanges = 0;

  /** Gives a test of whether a whole value of that label matches. */
  compile(label: string, source: string): (value: string) => boolean {
    if (IGNORES_CASE.test(source)) this.#wideRanges += source.match(WIDE_RANGE)?.length ?? 0;
    // The exact size is known only after compiling, which is too late for the worst of them.
    if (this.#wideRanges > MOST_WIDE_RANGES || lengthWrittenOut(source) > 10 * LARGEST_PROGRAM) throw tooLarge();
    const pattern = RE2JS.compile(source, RE2JS.DOTALL);
    this.#instructions += pattern.programSize();
    if (this.#instructions > LARGEST_PROGRAM) throw tooLarge();
    this.bytes += pattern.programSize() * (/\\p/i.test(source) ? BYTES.unicodeInstruction : BYTES.instruction);
    return (value) => {
      const longest = Math.floor(MOST_STEPS / this.#instructions);
      if (value.length > longest) {
        throw new OutsideError(`a value of ${label} has over ${longest} characters, too many for so large a pattern`);
      }
      // `testExact` would keep up to 8 MiB of states for each pattern. A matcher keeps none.
      return pattern.matcher(value).matches();
    };
  }
}

function tooLarge(): Error {
  return new Error('its regular expressions are too large');
}

/** About how many tokens it would have if each `{n}` were written as n copies. */
function lengthWrittenOut(source: string): number {
  const groupStarts: number[] = [];
  let length = 0;
  let lastItemStart = 0;
  for (const [token, least, most] of source.matchAll(TOKEN)) {
    if (least !== undefined) {
      // A count above 1,000 is a mistake that the compiler has better words for.
      const copies = Math.min(1000, Math.max(1, Number(least), Number(most ?? 0)));
      length += (length - lastItemStart) * (copies - 1);
      continue;
    }
    if (token === '(') groupStarts.push(length);
    lastItemStart = token === ')' ? (groupStarts.pop() ?? 0) : length;
    length += token.startsWith('\\Q') ? token.length : 1;
  }
  return length;
}
