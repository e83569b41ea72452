import t from 'tap';
import { inPlainSpelling } from './spellings.ts';

t.test('flags may be written as for kubectl', async (t) => {
  t.same(inPlainSpelling(['-n=shop', '-o=json', '--timeout=1m']), ['-n', 'shop', '-o', 'json', '--timeout=1m']);
  t.same(inPlainSpelling(['--insecure-skip-tls-verify=true', '-w=false']), ['--insecure-skip-tls-verify']);
});

t.test('an empty namespace leaves the choice to the context', async (t) => {
  t.same(inPlainSpelling(['status', '-n', '', 'shop']), ['status', 'shop']);
  t.same(inPlainSpelling(['--namespace=', 'status', '']), ['status', '']);
});
