import t from 'tap';
import { LONGEST_STRING, LongStringFilter, OMITTED } from './long-strings.ts';

t.test('only long strings are dropped, wherever the chunks end', async (t) => {
  const kept = { 'é😀': '"\\', empty: '', longest: 'x'.repeat(LONGEST_STRING), list: [1, null] };
  const line = (long) => `${JSON.stringify({ long, ...kept })}\n`;
  const bytes = Buffer.from(line('"\\é'.repeat(LONGEST_STRING)) + line('x'.repeat(LONGEST_STRING + 1)));
  for (const size of [1, 2, 3, 7, 4096, bytes.length]) {
    const [filter, passed] = [new LongStringFilter(), []];
    for (let at = 0; at < bytes.length; at += size) passed.push(filter.pass(bytes.subarray(at, at + size)));
    t.equal(Buffer.concat(passed).toString(), line(OMITTED).repeat(2));
  }
});
