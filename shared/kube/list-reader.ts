/**
 * Takes the items out of a list's JSON as it arrives. The API server limits a page only by its count of objects, so
 * one page can be hundreds of megabytes: read whole, it would fill the memory and block the event loop.
 */
import { StringDecoder } from 'node:string_decoder';

export interface ListMetadata {
  resourceVersion: string;
  continue?: string;
}

const QUOTE = '"'.charCodeAt(0);
const BACKSLASH = '\\'.charCodeAt(0);
const OPEN_ARRAY = '['.charCodeAt(0);
const CLOSE_ARRAY = ']'.charCodeAt(0);
const OPEN_OBJECT = '{'.charCodeAt(0);
const CLOSE_OBJECT = '}'.charCodeAt(0);

/** Inside the list's own braces. Its only array there is `items`. */
const LIST_DEPTH = 1;
const ITEMS_DEPTH = 2;

/** It only finds where each item begins and ends. `JSON.parse` reads them. */
export class ListReader<T> {
  readonly #decoder = new StringDecoder('utf8');
  /** The list with nothing in its `items`. */
  #envelope = '';
  /** What has come of an item that a chunk ended in. */
  #unfinished = '';
  #depth = 0;
  #inItems = false;
  #inString = false;
  #afterBackslash = false;

  /** The items that this chunk completes. */
  read(chunk: Uint8Array): T[] {
    const text = this.#decoder.write(chunk);
    const items: T[] = [];
    let start = 0;
    for (let at = this.#nextBracket(text, 0); at < text.length; at = this.#nextBracket(text, at + 1)) {
      const code = text.charCodeAt(at);
      if (code === OPEN_ARRAY || code === OPEN_OBJECT) {
        if (this.#depth === LIST_DEPTH && code === OPEN_ARRAY) {
          this.#envelope += text.slice(start, at + 1);
          this.#inItems = true;
        } else if (this.#inItems && this.#depth === ITEMS_DEPTH) start = at;
        this.#depth++;
        continue;
      }
      this.#depth--;
      if (this.#inItems && this.#depth === ITEMS_DEPTH) {
        items.push(JSON.parse(this.#unfinished + text.slice(start, at + 1)) as T);
        this.#unfinished = '';
      } else if (this.#inItems && this.#depth === LIST_DEPTH) {
        this.#inItems = false;
        start = at;
      }
    }
    if (!this.#inItems) this.#envelope += text.slice(start);
    else if (this.#depth > ITEMS_DEPTH) this.#unfinished += text.slice(start);
    return items;
  }

  /** Call it after the last chunk. It throws for a list that was cut off. */
  end(): ListMetadata {
    return (JSON.parse(this.#envelope) as { metadata: ListMetadata }).metadata;
  }

  /** The position of the next bracket or brace that is in no string, or else the text's length. */
  #nextBracket(text: string, from: number): number {
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (this.#afterBackslash) this.#afterBackslash = false;
      else if (code === BACKSLASH) this.#afterBackslash = true;
      else if (code === QUOTE) this.#inString = !this.#inString;
      else if (!this.#inString && isBracket(code)) return at;
    }
    return text.length;
  }
}

function isBracket(code: number): boolean {
  return code === OPEN_OBJECT || code === CLOSE_OBJECT || code === OPEN_ARRAY || code === CLOSE_ARRAY;
}
