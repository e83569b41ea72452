import { setImmediate as turn } from 'node:timers/promises';
import t from 'tap';
import { ApiError } from '#shared/kube/errors.ts';
import { NamedSecrets } from './named-secrets.ts';

const app = { namespace: 'n', name: 'shop' };
const naming = (...names) => [{ secrets: names.map((name) => ({ name, secretRef: { name } })) }];
const stored = (name, resourceVersion) => ({ metadata: { namespace: 'n', name, uid: name, resourceVersion } });

/** Only the order of reads and waits is tested here. e2e/tests/workloads/named-secrets runs against the API server. */
function given() {
  const [shown, reads, woken] = [new Map(), [], []];
  let wakes;
  const get = (_, { name }) => (reads.push({ name, ...Promise.withResolvers() }), reads.at(-1).promise);
  const watch = (options) => (({ wakes } = options), shown);
  const secrets = new NamedSecrets({ client: { get }, watch, wake: (key) => woken.push(key) });
  const show = (name, version) => {
    shown.set(`n/${name}`, stored(name, version));
    wakes(undefined, stored(name, version));
  };
  const answer = async (version) => {
    await turn();
    const { name, resolve } = reads.at(-1);
    resolve({ ...stored(name, version), data: { [`key${version}`]: '' } });
    await turn();
  };
  return { secrets, reads, woken, show, answer };
}

t.test('an app waits for no Secret that it does not name, or that does not exist', async (t) => {
  const { secrets, reads, show } = given();
  show('other', '1');
  t.same([secrets.of(app, [{}]), secrets.of(app, naming('absent'))], [new Map(), new Map()]);
  await turn();
  t.same(reads, []);
});

t.test('a Secret is read once for each version, and is never given as it was before a change', async (t) => {
  const { secrets, reads, woken, show, answer } = given();
  show('a', '1');
  t.same([secrets.of(app, naming('a')), secrets.of({ ...app, name: 'cart' }, naming('a'))], [undefined, undefined]);
  await answer('2');
  t.same(woken, ['n/shop', 'n/cart']);
  show('a', '2');
  t.same([secrets.of(app, naming('a')).get('a').keys, reads.length], [['key2'], 1]);
  show('a', '3');
  t.equal(secrets.of(app, naming('a')), undefined);
  await answer('3');
  t.same(secrets.of(app, naming('a')).get('a').keys, ['key3']);
});

t.test('a Secret that changes during every read does not hold its app up', async (t) => {
  const { secrets, show, answer } = given();
  show('a', '1');
  secrets.of(app, naming('a'));
  show('a', '2');
  await answer('1');
  t.same(secrets.of(app, naming('a')).get('a').keys, ['key1']);
  show('a', '3');
  t.equal(secrets.of(app, naming('a')), undefined);
  await answer('2');
  t.equal(secrets.of(app, naming('a')), undefined, 'that read began before the app could have made version 3');
  show('a', '4');
  await answer('3');
  t.same(secrets.of(app, naming('a')).get('a').keys, ['key3']);
});

t.test('a read that fails is an error, and never a missing Secret', async (t) => {
  const { secrets, reads, show } = given();
  show('a', '1');
  secrets.of(app, naming('a'));
  await turn();
  reads[0].reject(new ApiError(500, { message: 'hunter2' }));
  await turn();
  t.throws(() => secrets.of(app, naming('a')), /^cannot read the Secret a: it answers 500$/);
  secrets.forget('n/shop');
});

t.test('a Secret that is no longer named wakes nobody', async (t) => {
  const { secrets, woken, show } = given();
  secrets.of(app, naming('a', 'b'));
  secrets.of(app, naming('b'));
  show('a', '1');
  secrets.forget('n/shop');
  show('b', '1');
  t.same(woken, []);
});
