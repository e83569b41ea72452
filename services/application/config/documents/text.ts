/** Bytes as editors save them, to text with plain line ends. */
import { isUtf8 } from 'node:buffer';
import { ContentError } from './variable.ts';

export function textOf(bytes: Buffer): string {
  const text = decode(bytes).replace(/\r\n?/g, '\n');
  const nul = text.indexOf('\0');
  if (nul >= 0) throw new ContentError('it holds a NUL byte; save it as UTF-8 text', lineAt(text, nul));
  return text;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

/** A TextDecoder drops the byte order mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.toString('hex', 0, 2);
  const encoding = mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const lines = bytes.toString('latin1').split(/\r\n?|\n/);
    const line = lines.findIndex((text) => !isUtf8(Buffer.from(text, 'latin1'))) + 1;
    throw new ContentError('it is not UTF-8; save it as UTF-8', Math.max(line, 1));
  }
}
