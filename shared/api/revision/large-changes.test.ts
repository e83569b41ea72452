import t from 'tap';
import { changesBetween } from './changes.ts';

const released = (application) => ({ application, config: [] });
const nested = (depth, value) => (depth === 0 ? value : { a: nested(depth - 1, value) });

t.test('the changes fit in a status, however long a name is or however deep a field', async (t) => {
  const env = (value) => released({ env: [{ name: 'N'.repeat(1_000_000), value }] });
  t.match(changesBetween(env('a'), env('b')), { length: 1, 0: /^env\[N{393}\.\.\. changed$/ });
  const deep = (value) => released(nested(500, value));
  t.same(changesBetween(deep(1), deep(2)), [`${Array(32).fill('a').join('.')} changed`]);
  t.same(changesBetween(deep(1), deep(1)), []);
});
