import * as fc from 'fast-check';
import t from 'tap';
import { ListReader } from './list-reader.ts';

const metadata = { resourceVersion: '7', continue: 'a]"}' };

function readInChunks(text, size) {
  const bytes = Buffer.from(text);
  const reader = new ListReader();
  const items = [];
  for (let at = 0; at < bytes.length; at += size) items.push(...reader.read(bytes.subarray(at, at + size)));
  return { items, metadata: reader.end() };
}

t.test('any list reads as JSON.parse reads it, wherever its chunks end', async (t) => {
  const tricky = fc.string({ unit: fc.constantFrom(...'"\\[]{},é😀a') });
  const item = fc.dictionary(tricky, fc.oneof(tricky, fc.jsonValue()));
  const property = fc.property(fc.array(item), fc.integer({ min: 1, max: 64 }), fc.boolean(), (items, size, custom) => {
    // A custom resource's list has its metadata last.
    const text = JSON.stringify(custom ? { items, metadata } : { metadata, items }, undefined, size % 2);
    const expected = { items: JSON.parse(text).items, metadata };
    return JSON.stringify(readInChunks(text, size)) === JSON.stringify(expected);
  });
  t.doesNotThrow(() => fc.assert(property, { numRuns: 300 }));
});

t.test('an item is given as soon as it is whole', async (t) => {
  t.same(new ListReader().read(Buffer.from('{"items":[{"a":1},{"b"')), [{ a: 1 }]);
});

t.test('`items: null` is an empty list, and a list that is cut off is an error', async (t) => {
  t.same(readInChunks(JSON.stringify({ metadata, items: null }), 5), { items: [], metadata });
  const whole = JSON.stringify({ metadata, items: [{ a: 1 }, { b: 2 }] });
  for (let length = 0; length < whole.length; length++) t.throws(() => readInChunks(whole.slice(0, length), 5));
});
