import t from 'tap';
import { parse } from 'yaml';
import { dataText, escaped, oneLine } from './output.ts';

const UNSEEN = ['\u009b', '\u009d', '\u007f', '\u202e', '\u2066', '\u200b', '\u2028', '\ufeff', '\u{e0041}'];

t.test('what would steer the terminal, or hide or reorder text, is shown as an escape', async (t) => {
  t.equal(escaped('+ a\u009b2J\u202eb\u001b[0m\r'), String.raw`+ a\u009b2J\u202eb\u001b[0m\u000d`);
  t.equal(oneLine('a\u009b2J\n\u202eb'), String.raw`a\u009b2J \u202eb`);
  for (const character of UNSEEN) t.match(oneLine(`a${character}b`), /^a\\u[ -~]+b$/);
  const ordinary = 'São 東京 שלום 👩‍💻';
  t.equal(oneLine(ordinary), ordinary);
});

t.test('JSON and YAML hold them as escapes too, and read back the same', async (t) => {
  for (const character of UNSEEN) {
    const value = { [`k${character}`]: [`a${character}`, `one\n${character}two\n`, `'\\${character}"`], other: 'no' };
    for (const [format, read] of Object.entries({
      json: JSON.parse,
      yaml: (text) => parse(text, { version: '1.1' }),
    })) {
      const text = dataText(value, format);
      t.match(text, /^[ -~\n]+$/);
      t.strictSame(read(text), value);
    }
  }
});
