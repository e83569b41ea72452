import t from 'tap';
import { statusPatch } from './status-patch.ts';

t.test('nothing is written when nothing changed', async (t) => {
  t.equal(statusPatch({ a: [{ b: 1, c: 2 }], d: null }, { a: [{ c: 2, b: 1, e: undefined }] }), undefined);
  t.equal(statusPatch({ a: [{ b: {} }] }, { a: [{ b: { c: null }, d: null }] }), undefined);
  t.equal(statusPatch(undefined, {}), undefined);
});

t.test('a patch carries only what changed, removes what is gone, and replaces a list whole', async (t) => {
  const before = { same: 1, gone: 1, detail: { ready: 1, replicas: 3 }, list: [1, 2] };
  const after = { same: 1, detail: { ready: 2, replicas: 3 }, list: [1, 3] };
  t.strictSame(statusPatch(before, after), { status: { gone: null, detail: { ready: 2 }, list: [1, 3] } });
});

t.test('a key may have any name', async (t) => {
  const patch = statusPatch({ metrics: { constructor: 1 } }, JSON.parse('{"metrics":{"__proto__":2}}'));
  t.equal(JSON.stringify(patch), '{"status":{"metrics":{"constructor":null,"__proto__":2}}}');
});
