import t from 'tap';
import { LoneResolver } from '#e2e/tests/config/lone-resolver.ts';
import { WebServer } from '#e2e/tests/config/web-server.ts';
import { checkProviders } from './check-settings.ts';
import { isGranted } from './grants.ts';

t.test('a grant covers whole segments, for its namespace', async (t) => {
  const cases = [
    [{ namespace: '*', prefix: 'apps/{{namespace}}' }, 'apps/shop/a', true],
    [{ namespace: '*', prefix: 'apps/{{ namespace }}/' }, 'apps/shop/a/b', true],
    [{ namespace: '*', prefix: 'apps/{{namespace}}' }, 'apps/shop', true],
    [{ namespace: '*', prefix: 'apps/{{namespace}}' }, 'apps/shop-2/a', false],
    [{ namespace: '*', prefix: 'apps/{{namespace}}' }, '/apps/shop/a', false],
    [{ namespace: '*', prefix: '/apps' }, '/apps/a', true],
    [{ namespace: 'shop', prefix: '' }, 'any/key', true],
    [{ namespace: 'bank', prefix: '' }, 'any/key', false],
  ];
  for (const [grant, key, expected] of cases)
    t.equal(isGranted([grant], 'shop', key), expected, `${grant.prefix} ${key}`);
  t.notOk(isGranted([], 'shop', 'a'));
});

t.test('a namespace reads nothing outside its grants, from the centre or from a warm cache', async (t) => {
  const web = await new WebServer().start(t);
  for (const key of ['apps/bank/a.env', 'apps/shop-2/a.env']) web.put(key, 'PIN=1234');
  const lone = new LoneResolver(t, web, { grants: [{ namespace: '*', prefix: 'apps/{{namespace}}' }] });
  await lone.read('apps/bank/a.env', { namespace: 'bank' }).until({ PIN: '1234' });

  const steps = [
    '..',
    '%2e%2e',
    '%252e%252e',
    '.%2e',
    '..;',
    '．．',
    '‥',
    '.. ',
    '\t..',
    '...',
    'x\\..\\..',
    'x／..／..',
  ];
  const keys = ['apps/bank/a.env', 'apps/shop-2/a.env', 'apps/shop/..%2fbank/a.env', 'apps/shop//a', 'apps/shop/a\0'];
  for (const key of [...keys, ...steps.map((step) => `apps/shop/${step}/bank/a.env`)]) {
    const { latest } = lone.read(key, { namespace: 'shop' });
    t.match(latest, { state: 'Failed', reason: 'ConfigForbidden', cached: undefined }, JSON.stringify(key));
  }
  t.equal(web.requests.length, 1);
  t.equal(await lone.metric('config_keys'), 1);

  const { latest } = lone.read('a', { source: { provider: 'centrl', key: 'a' } });
  t.equal(latest.message, 'config settings: the operator has no provider centrl; it has central');
});

t.test('settings that could never work stop the start, and name the provider', async (t) => {
  const good = { name: 'central', type: 'etcd', address: 'http://127.0.0.1:2379', grants: [] };
  const granting = (prefix) => [{ ...good, grants: [{ namespace: '*', prefix }] }];
  t.throws(() => checkProviders([good, good]), /providers\[1\] \(central\): another provider has the same name/);
  t.throws(() => checkProviders([{ ...good, address: 'http://a:port' }]), /not a URL/);
  t.throws(() => checkProviders([{ ...good, apiVersion: 'v3' }]), /only nacos/);
  t.throws(() => checkProviders([{ ...good, dc: 'west' }]), /only consul/);
  t.throws(() => checkProviders(granting('apps/{{ns}}')), /no other placeholder/);
  t.throws(() => checkProviders(granting('apps/*')), /wildcard/);
  t.doesNotThrow(() => checkProviders(granting('apps/{{namespace}}')));
});
