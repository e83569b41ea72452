/** What all of one app's config may come to. Each entry is small enough by itself, but 32 of them are not. */
import { sizeOf } from './content.ts';
import { failed } from './origin.ts';
import type { ConfigContent, Resolution } from './resolution.ts';

/** A revision holds a digest of each. */
const MAX_KEYS = 10_000;
const MAX_BYTES = 8 * 1024 * 1024;

export class Allowance {
  #keys = 0;
  #bytes = 0;

  /** Counts the entry's content, or refuses it if it does not fit beside the entries before it. */
  admit(resolution: Resolution): Resolution {
    if (resolution.state === 'Pending') return resolution;
    const content = resolution.state === 'Resolved' ? resolution.content : resolution.cached;
    const excess = content && this.#take(content);
    if (excess === undefined) return resolution;
    if (resolution.state === 'Failed') return { ...resolution, cached: undefined };
    return failed('ConfigInvalid', `with it the app's config has ${excess}`);
  }

  #take(content: ConfigContent): string | undefined {
    const { keys, bytes } = sizeOf(content);
    if (this.#keys + keys > MAX_KEYS) return `${this.#keys + keys} variables and files, and may have ${MAX_KEYS}`;
    if (this.#bytes + bytes > MAX_BYTES) return `${this.#bytes + bytes} bytes, and may have ${MAX_BYTES}`;
    this.#keys += keys;
    this.#bytes += bytes;
    return undefined;
  }
}
