import { OutsideError } from '#shared/outside/outside-error.ts';

/** The chunks of an answer, until it proves too large. */
export async function* bounded(chunks: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw new OutsideError(`its answer is larger than ${maxBytes} bytes`);
    yield chunk;
  }
}
