import t from 'tap';
import { parseSelector } from './selector.ts';

const matches = (text, labels) => parseSelector(text).matches(new Map(Object.entries(labels)));

t.test('matchers mean what they do in PromQL', async (t) => {
  t.ok(matches('a{code=~"5.."}', { code: '503' }));
  t.notOk(matches('a{code=~"5."}', { code: '503' }), 'a pattern must match the whole value');
  t.ok(matches("a{code!~'2..|3..', verb!='GET',}", { code: '404' }));
  t.ok(matches('a{verb=""}', {}), 'a missing label is an empty one');
  t.ok(matches('a{code=~"5\\\\d+"}', { code: '500' }));
  t.ok(matches('a{code=~`5\\d+`}', { code: '500' }));
  t.ok(matches('{"a.b", "c.d"="\\u00e9"}', { 'c.d': 'é' }));
});

t.test('the name may be bare, quoted or a matcher', async (t) => {
  for (const text of [' a:b\n', '{"a:b"}', '{__name__="a:b"}']) t.equal(parseSelector(text).name, 'a:b');
});

t.test('what is no selector is refused with the cause', async (t) => {
  const causes = {
    'rate(a[1m])': /no function, range or operator/,
    'a{code=500}': /write name\{label="value"\}/,
    'a{code="500}': /write name/,
    'a / b': /no function/,
    '{code="500"}': /must name one metric/,
    'a{code=~"("}': /missing closing/,
    'a{code=~"\\d"}': /in a regular expression write \\\\d/,
    'a{code=~"a{999}b{999}c{999}"}': /too large/,
  };
  for (const [text, cause] of Object.entries(causes)) t.throws(() => parseSelector(text), cause, text);
});

t.test('patterns that would take long to compile are refused, alone or together', async (t) => {
  const patterns = [
    `a{b=~"(?:${'a?'.repeat(240)}){1000}"}`,
    'a{b=~"((?:a[)]b?c?d?e?f?g?h?i?j?k?l?m?n?){30}){30}"}',
    `a{b=~"(?i)${'[B-\u{1e900}]'.repeat(5)}"}`,
    'a{b=~"a{999}",c=~"a{999}",d=~"a{999}"}',
  ];
  for (const text of patterns) t.throws(() => parseSelector(text), /too large/, text.slice(0, 40));
  const id = '123e4567-e89b-12d3-a456-426614174000';
  t.ok(matches('a{id=~"(?i)[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}"}', { id }), 'ordinary counts are not');
});

t.test('a value that would take long to match is an error, and never a mismatch', async (t) => {
  const q = 'a'.repeat(16_000);
  t.throws(() => matches('m{q=~"(?:.*a){500}x"}', { q }), /a value of q has over 665 characters/);
  t.ok(matches('m{q=~"a+|b"}', { q }), 'a small pattern takes any value');
});
