import t from 'tap';
import { Allowance } from './allowance.ts';

const keys = (count) => ({ data: Object.fromEntries(Array.from({ length: count }, (_, index) => [`k${index}`, ''])) });
const resolved = (content) => ({ state: 'Resolved', content });

t.test("the entry that takes an app's config past a limit is refused, and a later one may still fit", async (t) => {
  const allowance = new Allowance();
  const admitted = [9000, 1001, 1000].map((count) => allowance.admit(resolved(keys(count))));
  const refused = { reason: 'ConfigInvalid', message: /10001 variables and files, and may have 10000/ };
  t.match(admitted, [{ state: 'Resolved' }, refused, { state: 'Resolved' }]);
});

t.test('bytes count too, and so does a cached value', async (t) => {
  const allowance = new Allowance();
  const content = { data: { file: 'x'.repeat(2 ** 20) } };
  for (let entry = 0; entry < 8; entry++) t.equal(allowance.admit(resolved(content)).state, 'Resolved');
  t.match(allowance.admit(resolved(content)), { message: /bytes, and may have 8388608/ });
  t.equal(allowance.admit({ state: 'Failed', cached: content }).cached, undefined);
});
