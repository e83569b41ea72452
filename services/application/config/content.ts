/** Turns what an origin holds into what a snapshot can store and a pod can start with. */
import { isUtf8 } from 'node:buffer';
import { ContentError, isValidName, NAME_RULE } from './documents/variable.ts';
import type { ConfigContent } from './resolution.ts';

/** A ConfigMap holds 1 MiB. */
const MAX_CONTENT_BYTES = 1024 * 1024;
/** Linux starts no process with a longer `NAME=value`. */
const MAX_VARIABLE_BYTES = 128 * 1024 - 1;

/** One file, byte for byte, named by the key's last segment. */
export function fileOf(key: string, bytes: Buffer): ConfigContent {
  const name = key.slice(key.lastIndexOf('/') + 1);
  if (!isValidName(name)) throw new ContentError(`its last segment names the file, and ${NAME_RULE}`);
  // Control characters grow sixfold in JSON, which could exceed the API server's limit on a request.
  const isText = isUtf8(bytes) && !bytes.some((byte) => byte < 32 && byte !== 9 && byte !== 10 && byte !== 13);
  return isText
    ? { data: { [name]: bytes.toString() } }
    : { data: {}, binaryData: { [name]: bytes.toString('base64') } };
}

/** Content is the same object in each reconcile. */
const sizes = new WeakMap<ConfigContent, { keys: number; bytes: number }>();

export function sizeOf(content: ConfigContent): { keys: number; bytes: number } {
  let size = sizes.get(content);
  if (!size) {
    const texts = Object.values(content.data).map((value) => Buffer.byteLength(value));
    const binaries = Object.values(content.binaryData ?? {}).map((value) => Buffer.byteLength(value, 'base64'));
    const all = [...texts, ...binaries];
    sizes.set(content, (size = { keys: all.length, bytes: all.reduce((sum, bytes) => sum + bytes, 0) }));
  }
  return size;
}

/** Gives the content back if pods can use it, as files or else as variables. */
export function checked(content: ConfigContent, asFiles: boolean): ConfigContent {
  const { data, binaryData = {} } = content;
  const size = sizeOf(content).bytes;
  if (size > MAX_CONTENT_BYTES) {
    throw new ContentError(`it has ${size} bytes, and a ConfigMap holds ${MAX_CONTENT_BYTES}`);
  }
  if (asFiles) return content;

  const [binary] = Object.keys(binaryData);
  if (binary !== undefined) throw new ContentError(`${binary} is binary, so it needs a mountPath`);
  for (const [name, value] of Object.entries(data)) {
    if (value.includes('\0') || !value.isWellFormed()) {
      throw new ContentError(`${name} holds a NUL or half a character, which a variable cannot`);
    }
    if (Buffer.byteLength(`${name}=${value}`) > MAX_VARIABLE_BYTES) {
      throw new ContentError(`${name} is larger than the 128 KiB that a variable can hold`);
    }
  }
  return content;
}
