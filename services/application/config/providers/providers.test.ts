import t from 'tap';
import { eventually } from '#e2e/cluster/wait.ts';
import { MockApollo } from '#e2e/tests/config/apollo.ts';
import { makeCertificate } from '#e2e/tests/config/certificate.ts';
import { startConsul } from '#e2e/tests/config/consul.ts';
import { startEtcd } from '#e2e/tests/config/etcd.ts';
import { LoneResolver } from '#e2e/tests/config/lone-resolver.ts';
import { MockNacos } from '#e2e/tests/config/nacos.ts';
import { writeFiles } from '#e2e/tests/config/program.ts';
import { WebServer } from '#e2e/tests/config/web-server.ts';

t.setTimeout(300_000);
t.jobs = 4;
const tls = await makeCertificate(t);
const stranger = await makeCertificate(t);

const centres = {
  'a web server': { start: (t) => new WebServer().start(t, tls), credential: 'token', isPolled: true },
  etcd: { start: (t) => startEtcd(t, tls), credential: 'password' },
  Consul: { start: (t) => startConsul(t, tls), credential: 'token' },
  'Nacos v1': { start: (t) => new MockNacos('v1').start(t, tls), credential: 'password' },
  'Nacos v2': { start: (t) => new MockNacos('v2').start(t, tls), credential: 'password' },
  'Nacos v3': { start: (t) => new MockNacos('v3').start(t, tls), credential: 'password', isPolled: true },
  Apollo: { start: (t) => new MockApollo().start(t, tls), credential: 'accessKey' },
};

for (const [name, { start, credential, isPolled }] of Object.entries(centres)) {
  t.test(`${name}, over TLS and with credentials`, async (t) => {
    const centre = await start(t);
    // Where there is a watch, the poll is too slow to be what brings a change.
    const lone = new LoneResolver(t, centre, { ttlSeconds: isPolled ? 1 : 3600 });
    const key = 'apps/shop/settings.yaml';

    const reader = lone.read(key);
    await reader.until(/does not exist/);
    await centre.put(key, 'GREETING: héllo 世界\n');
    await reader.until({ GREETING: 'héllo 世界' });
    await centre.put(key, 'GREETING: again\n');
    await reader.until({ GREETING: 'again' });
    await centre.remove(key);
    await reader.until(/does not exist/);
    const missing = name === 'Nacos v3' ? ['ConfigUnavailable', 'ConfigNotFound'] : ['ConfigNotFound'];
    t.same(
      reader.history,
      [...missing, { GREETING: 'héllo 世界' }, { GREETING: 'again' }, ...missing],
      'the creation, change and removal of a key each arrive once',
    );
    t.equal(await lone.metric('config_watch_errors_total'), 0);

    const odd = 'apps/a b+c&d=e?f#g/é.yaml';
    await centre.put(odd, 'FOUND: yes\n');
    await t.resolves(lone.read(odd).until({ FOUND: 'yes' }), 'a key stays text in a path and in a query');

    const refused = new LoneResolver(t, centre, { secret: { [credential]: 'not-this-one' } });
    const locked = refused.read(odd);
    await locked.until(/refuses the operator's credentials \(40[13]\)/);
    t.notMatch(JSON.stringify(locked.latest) + refused.logs, /not-this-one|127\.0\.0\.1/, 'no credential or URL shows');
    writeFiles(refused.secretFolder, centre.secret);
    await t.resolves(locked.until({ FOUND: 'yes' }), 'a corrected Secret takes effect with no restart');

    const wary = new LoneResolver(t, centre, { secret: { 'ca.crt': stranger.files['ca.crt'] } });
    await t.resolves(wary.read(odd).until(/TLS failed/), 'a server that the authority did not sign is refused');
  });
}

t.test('etcd: a restart voids the token and ends the watch, and changes still arrive', async (t) => {
  const etcd = await startEtcd(t, tls);
  await etcd.put('apps/a.env', 'A=1');
  const lone = new LoneResolver(t, etcd, { ttlSeconds: 3600 });
  const reader = lone.read('apps/a.env');
  await reader.until({ A: '1' });
  await etcd.program.stop();
  await reader.until(/refuses connections/);
  await etcd.program.start();
  await reader.until({ A: '1' });
  await etcd.put('apps/a.env', 'A=2');
  await reader.until({ A: '2' });
  t.same(reader.history, [{ A: '1' }, 'ConfigUnavailable', { A: '1' }, { A: '2' }]);
  await t.resolves(lone.read('private/a.env').until(/\(403\)/), "a key outside the user's role is not taken as absent");
});

t.test('etcd: a key whose turn to be watched comes after a compaction is read again', async (t) => {
  const etcd = await startEtcd(t);
  await Promise.all([etcd.put('/first.env', 'A=1'), etcd.put('/second.env', 'B=1')]);
  const lone = new LoneResolver(t, etcd, { ttlSeconds: 3600, maxWatches: 1 });
  await lone.read('/first.env').until({ A: '1' });
  const second = lone.read('/second.env');
  await second.until({ B: '1' });
  await etcd.put('/second.env', 'B=2');
  await etcd.put('/other', 'x');
  await etcd.control('compact', String(JSON.parse(await etcd.control('get', '/other', '-w', 'json')).header.revision));
  t.same(second.history, [{ B: '1' }], 'it has no watch yet');
  await etcd.put('/first.env', 'A=2');
  await t.resolves(second.until({ B: '2' }));
});

t.test('http: basic authentication, no redirect, and a limit on size', async (t) => {
  const web = await new WebServer().start(t);
  web.secret = { username: 'ada', password: 'p:ss' };
  web.authorization = `Basic ${btoa('ada:p:ss')}`;
  web.put('a.env', 'A=1');
  web.put('huge.txt', Buffer.alloc(5 * 1024 * 1024, 'x'));
  web.fault = ({ target }) => (target.endsWith('moved') ? { status: 302, headers: { location: 'a.env' } } : undefined);
  const lone = new LoneResolver(t, web);
  await t.resolves(lone.read('a.env').until({ A: '1' }));
  await t.resolves(lone.read('moved').until(/302, and redirects are not followed/));
  await t.resolves(lone.read('huge.txt').until(/larger than/));
});

t.test('Nacos: an expired token is replaced, and never travels in a URL', async (t) => {
  const nacos = await new MockNacos('v2').start(t);
  nacos.put('public/DEFAULT_GROUP/a.env', 'A=1');
  const reader = new LoneResolver(t, nacos).read('public/DEFAULT_GROUP/a.env');
  await reader.until({ A: '1' });
  nacos.token = 'second-token';
  nacos.put('public/DEFAULT_GROUP/a.env', 'A=2');
  await reader.until({ A: '2' });
  t.notMatch(nacos.requests.map(({ target }) => target).join(), /token|word/);
  t.notMatch(nacos.requests.map(({ target }) => target).join(), /public/, 'the public namespace has the empty id');
});

t.test('Nacos: the wrong API version or shape of key is named, and not taken for a missing key', async (t) => {
  const nacos = await new MockNacos('v3').start(t);
  await t.resolves(new LoneResolver(t, nacos, { apiVersion: 'v1' }).read('a/b/c').until(/no v1 API.*apiVersion/));
  await t.resolves(new LoneResolver(t, nacos).read('a/b').until(/<namespace>\/<group>\/<dataId>/));
});

t.test('Nacos v3: a key that is locked for a write is unavailable, and not missing', async (t) => {
  const nacos = await new MockNacos('v3').start(t);
  nacos.put('a/b/c.env', 'A=1');
  let conflicts = 1;
  const locked = { status: 200, body: JSON.stringify({ code: 20004, message: 'resource not found', data: null }) };
  nacos.fault = ({ target }) => (target.includes('/cs/config') && conflicts-- > 0 ? locked : undefined);
  const lone = new LoneResolver(t, nacos, { ttlSeconds: 3600 });
  const reader = lone.read('a/b/c.env');
  await reader.until({ A: '1' });
  conflicts = 3;
  nacos.put('a/b/c.env', 'A=2');
  await lone.hint();
  await reader.until({ A: '2' });
  t.same(reader.history, ['ConfigUnavailable', { A: '1' }, 'ConfigUnavailable', { A: '2' }]);
});

t.test('Consul: the datacenter, partition and namespace go with each request', async (t) => {
  const consul = await startConsul(t, tls);
  await consul.put('a.env', 'A=1');
  const read = (settings) => new LoneResolver(t, consul, settings).read('a.env');
  await t.resolves(read({ dc: 'dc1' }).until({ A: '1' }));
  await t.resolves(read({ dc: 'west' }).until(/no path to the datacenter/));
  await t.resolves(read({ ns: 'shop' }).until(/need Consul Enterprise/));

  const web = await new WebServer().start(t);
  web.fault = { status: 404, headers: { 'x-consul-index': '1' } };
  new LoneResolver(t, web, { type: 'consul', dc: 'west', partition: 'eu', ns: 'shop' }).read('a.env');
  await eventually('a blocking query', () => web.requests.some(({ target }) => target.includes('index=')));
  t.ok(web.requests.every(({ target }) => target.endsWith('&dc=west&partition=eu&ns=shop')));
});

t.test('Apollo: properties arrive as variables or as a file, also under incremental sync', async (t) => {
  const apollo = await new MockApollo().start(t);
  apollo.incrementalSync = true;
  const properties = { 'db.path': 'C:\\data', greeting: ' héllo\nworld ' };
  apollo.put('shop/default/application', JSON.stringify(properties));
  const lone = new LoneResolver(t, apollo, {
    secret: { accessKey: 'other', 'accessKey.shop': apollo.secret.accessKey },
  });
  const variables = lone.read('shop/default/application');
  await variables.until(properties);
  await eventually('a 304', () => apollo.requests.some(({ status }) => status === 304));
  apollo.put('shop/default/application', JSON.stringify({ b: '2', a: '1' }));
  await variables.until({ a: '1', b: '2' });
  t.equal(variables.history.length, 2);
  await t.resolves(
    lone.read('shop/default/application', { mountPath: '/etc/shop' }).until({ application: 'a=1\nb=2\n' }),
  );
});

t.test("a proxy's own page with status 200 is never taken as a value", async (t) => {
  for (const centre of [new MockApollo(), new MockNacos('v2'), new MockNacos('v3')]) {
    await centre.start(t);
    for (const body of ['<html>Sign in</html>', '{}']) {
      centre.fault = { status: 200, body };
      await t.resolves(new LoneResolver(t, centre).read('a/b/c.json').until(/cannot be understood/));
    }
  }
});
