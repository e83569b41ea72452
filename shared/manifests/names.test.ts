import t from 'tap';
import { digest } from './digest.ts';
import { fit, ownServiceName, workloadName } from './names.ts';

const long = 'x'.repeat(63);
const named = (name, type, app = 'shop', track = '0') => workloadName(app, { name, type }, track);

t.test('a digest does not depend on the order of keys, and is the same in every release', async (t) => {
  t.equal(digest({ b: [1, null], a: 'a', c: undefined }), digest({ a: 'a', b: [1, null] }));
  t.equal(digest({}), '44136fa355');
});

t.test('a name that fits is kept', async (t) => {
  t.same(
    [named('main', 'Deployment'), named('main', 'Deployment', 'shop', '7'), named('db', 'StatefulSet'), fit(long)],
    ['shop-deployment', 'shop-deployment-7', 'shop-db', long],
  );
});

t.test("a name is cut to its Kind's limit, and stays distinct", async (t) => {
  const lengths = ['Deployment', 'DaemonSet', 'Job', 'StatefulSet', 'CronJob'].map(
    (type) => named('a', type, long).length,
  );
  t.same(lengths, [65, 65, 63, 52, 52]);
  t.not(ownServiceName(long, { name: 'a' }), ownServiceName(long, { name: 'b' }));
  t.match(fit(`${'x'.repeat(53)}-${long}`), /^x{53}-[0-9a-f]{8}$/, 'with no dash left at the cut');
});
