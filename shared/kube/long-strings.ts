/**
 * Drops the long strings of a JSON stream before it is parsed. The metadata of an object can hold a whole copy of it,
 * which `kubectl apply` leaves in an annotation. Parsed and thrown away, strings of that size stay in memory until the
 * next full collection.
 */

/** Longer than any name, label or token of a list. */
export const LONGEST_STRING = 8192;
export const OMITTED = '(omitted)';

const QUOTE = '"'.charCodeAt(0);
const BACKSLASH = '\\'.charCodeAt(0);

export class LongStringFilter {
  /** What has come of a string that a chunk ended in, unless it is too long already. */
  #heldBack = '';
  #lengthSoFar = 0;
  #inString = false;
  #afterBackslash = false;

  pass(chunk: Uint8Array): Uint8Array {
    // One character for each byte, so a chunk may end inside a character of UTF-8.
    const text = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString('latin1');
    let passed = '';
    let start = 0;
    for (let at = this.#nextQuote(text, 0); at < text.length; at = this.#nextQuote(text, at + 1)) {
      passed += this.#inString ? this.#endString(text.slice(start, at)) : text.slice(start, at);
      this.#inString = !this.#inString;
      start = at + 1;
    }
    if (this.#inString) this.#holdBack(text.slice(start));
    else passed += text.slice(start);
    return Buffer.from(passed, 'latin1');
  }

  async *passAll(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) yield this.pass(chunk);
  }

  #holdBack(part: string): void {
    this.#lengthSoFar += part.length;
    this.#heldBack = this.#lengthSoFar > LONGEST_STRING ? OMITTED : this.#heldBack + part;
  }

  #endString(lastPart: string): string {
    this.#holdBack(lastPart);
    const quoted = `"${this.#heldBack}"`;
    this.#heldBack = '';
    this.#lengthSoFar = 0;
    return quoted;
  }

  /** The position of the next quote that is not escaped, or else the text's length. */
  #nextQuote(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (this.#afterBackslash) this.#afterBackslash = false;
      else if (code === BACKSLASH) this.#afterBackslash = true;
      else if (code === QUOTE) return at;
    }
    return text.length;
  }
}
