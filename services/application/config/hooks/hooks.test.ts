import { createHmac } from 'node:crypto';
import t from 'tap';
import { eventually } from '#e2e/cluster/wait.ts';
import { LoneResolver } from '#e2e/tests/config/lone-resolver.ts';
import { HOOK_KEY } from '#e2e/tests/config/test-centre.ts';
import { WebServer } from '#e2e/tests/config/web-server.ts';
import { HintBatcher, hintOf } from './hints.ts';

t.setTimeout(120_000);

const URL = '/hooks/config/central';
const sign = (body, key = HOOK_KEY) => createHmac('sha256', key).update(body).digest('hex');
const post = async (lone, call) => (await lone.http.inject({ method: 'POST', url: URL, ...call })).statusCode;

t.test('a hook needs the signature of its body, or the token', async (t) => {
  const web = await new WebServer().start(t);
  const lone = new LoneResolver(t, web);
  const payload = '{ "keys": ["é"] }';
  const json = { 'content-type': 'application/json' };
  const calls = [
    ["GitHub's signature", 202, { payload, headers: { ...json, 'x-hub-signature-256': `sha256=${sign(payload)}` } }],
    ['a bare signature', 202, { payload, headers: { 'x-signature-256': sign(payload) } }],
    ['a bearer token and no body', 202, { headers: { authorization: `Bearer ${HOOK_KEY}` } }],
    ['a body that is not what its type says', 202, { payload: '{', headers: { ...json, 'x-gitlab-token': HOOK_KEY } }],
    ["Apollo's URL", 202, { url: `${URL}?token=${HOOK_KEY}?env=DEV` }],
    ['nothing', 401, { payload }],
    ["another key's signature", 401, { payload, headers: { 'x-signature-256': sign(payload, 'other') } }],
    ["another body's signature", 401, { payload, headers: { 'x-signature-256': sign('{}') } }],
    ['half a signature', 401, { payload, headers: { 'x-signature-256': sign(payload).slice(0, 32) } }],
    ['an empty token', 401, { url: `${URL}?token=` }],
    ['two tokens', 401, { url: `${URL}?token=a&token=b` }],
    ['an unknown provider', 404, { url: `/hooks/config/other?token=${HOOK_KEY}` }],
    ['a body over 1 MiB', 413, { url: `${URL}?token=${HOOK_KEY}`, payload: 'x'.repeat(2 ** 20 + 1) }],
  ];
  for (const [what, status, call] of calls) t.equal(await post(lone, call), status, what);
  t.equal(await lone.metric('config_hooks_total', 'unauthorized'), 6);

  const keyless = new LoneResolver(t, web, { secret: { hookKey: '' } });
  const call = { payload, headers: { 'x-signature-256': sign(payload, '') } };
  t.equal(await post(keyless, call), 401, 'with no hookKey, nobody gets in');
});

t.test('a hook makes the keys that it names be read, and its body is never config', async (t) => {
  const web = await new WebServer().start(t);
  for (const key of ['a.env', 'b.env', 'unused.env']) web.put(key, 'A=1');
  const lone = new LoneResolver(t, web);
  const [a, b] = [lone.read('a.env'), lone.read('b.env')];
  await Promise.all([a.until({ A: '1' }), b.until({ A: '1' })]);
  web.put('a.env', 'A=2');
  const payload = { keys: ['a.env', 'unused.env'], value: 'A=forged', A: 'forged' };
  await post(lone, { url: `${URL}?token=${HOOK_KEY}`, payload });
  await a.until({ A: '2' });
  t.same(a.history, [{ A: '1' }, { A: '2' }]);
  t.same([web.readsOf('b.env').length, web.readsOf('unused.env').length], [1, 0]);
});

t.test('a flood of 2,000 hooks causes one read a second, and the last is not lost', async (t) => {
  const web = await new WebServer().start(t);
  web.put('a.env', 'A=1');
  const lone = new LoneResolver(t, web);
  const reader = lone.read('a.env');
  await reader.until({ A: '1' });
  const startedAt = performance.now();
  for (let count = 0; count < 2000; count++) await lone.hint();
  web.put('a.env', 'A=2');
  await lone.hint();
  await reader.until({ A: '2' });
  t.ok(web.requests.length <= 2 + Math.ceil((performance.now() - startedAt) / 1000), `${web.requests.length} reads`);
});

t.test('a body that does not plainly name a few keys is a hint for all', async (t) => {
  t.same(hintOf('{"keys":["a","b"]}'), ['a', 'b']);
  const many = JSON.stringify({ keys: Array.from({ length: 33 }, (_, index) => String(index)) });
  for (const text of ['', 'null', '[]', '{"keys":[]}', '{"keys":[1]}', '{"keys":"a"}', many]) {
    t.equal(hintOf(text), undefined);
  }
});

t.test('a hint that could not be delivered is merged with the next', async (t) => {
  const tried = [];
  const batcher = new HintBatcher(async (hint) => {
    if (tried.push(hint) === 1) throw new Error('the API server is down');
  });
  batcher.add(['a']);
  batcher.add(['b']);
  await eventually('a second delivery', () => tried.length === 2);
  t.same(tried[1].toSorted(), ['a', 'b']);
});
