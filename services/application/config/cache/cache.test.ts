import t from 'tap';
import { eventually } from '#e2e/cluster/wait.ts';
import { makeCertificate } from '#e2e/tests/config/certificate.ts';
import { startEtcd } from '#e2e/tests/config/etcd.ts';
import { LoneResolver } from '#e2e/tests/config/lone-resolver.ts';
import { MockNacos } from '#e2e/tests/config/nacos.ts';
import { startValkey } from '#e2e/tests/config/valkey.ts';
import { WebServer } from '#e2e/tests/config/web-server.ts';

t.setTimeout(300_000);
t.jobs = 4;

async function webWith(t, values = { 'a.env': 'A=1' }) {
  const web = await new WebServer().start(t);
  for (const [key, value] of Object.entries(values)) web.put(key, value);
  return web;
}

const statuses = (web, key = 'a.env') => web.readsOf(key).map(({ status }) => status);
const untilStored = (valkey) => eventually('a key in Redis', async () => (await valkey.command('DBSIZE')) === '1');

t.test('apps that share a key share one read and one parsed document, and so for an absent key', async (t) => {
  const web = await webWith(t);
  const lone = new LoneResolver(t, web);
  const readers = Array.from({ length: 500 }, () => lone.read('a.env'));
  const waiting = Array.from({ length: 500 }, () => lone.read('none.env'));
  await Promise.all([readers[0].until({ A: '1' }), waiting[0].until(/does not exist/)]);
  for (let round = 0; round < 10; round++) for (const reader of [...readers, ...waiting]) reader.wake();
  t.same([statuses(web), statuses(web, 'none.env')], [[200], [404]]);
  t.equal(new Set(readers.map(({ latest }) => latest.content)).size, 1);
  t.equal(await lone.metric('config_cache_hits_total', 'memory'), 11_000);
  t.equal(await lone.metric('config_centre_reads_total'), 2);
  t.equal(await lone.metric('config_keys'), 2);
});

t.test('the slow poll compares versions, and the same bytes under a new version are no change', async (t) => {
  const web = await webWith(t);
  const reader = new LoneResolver(t, web, { ttlSeconds: 1 }).read('a.env');
  await reader.until({ A: '1' });
  const { content } = reader.latest;
  await eventually('a poll', () => statuses(web).includes(304));
  web.put('a.env', 'A=1');
  await eventually('a poll after the download', () => /304,200,304/.test(statuses(web).join()));
  reader.wake();
  t.equal(reader.latest.content, content);
});

t.test('a key that nobody uses is not polled, and waits in memory until a hint names it', async (t) => {
  const web = await webWith(t);
  const lone = new LoneResolver(t, web);
  await lone.read('a.env').until({ A: '1' });
  lone.forgetAll();
  t.equal(await lone.metric('config_keys'), 0);
  t.same(lone.read('a.env').history, [{ A: '1' }]);
  t.same(statuses(web), [200]);
  lone.forgetAll();
  web.put('a.env', 'A=2');
  await lone.hint(['a.env']);
  const reader = lone.read('a.env');
  await reader.until({ A: '2' });
  t.same(reader.history, [{ A: '2' }]);
});

t.test('a hint that arrives during a read causes another', async (t) => {
  const web = await webWith(t);
  const gate = Promise.withResolvers();
  const lone = new LoneResolver(t, web);
  web.fault = () => gate.promise.then(() => void (web.fault = undefined));
  const reader = lone.read('a.env');
  await eventually('the read', () => web.requests.length === 1);
  await lone.hint();
  t.equal(web.requests.length, 1, 'one is in flight at a time');
  gate.resolve();
  await eventually('a second read', () => statuses(web).join() === '200,304');
  t.same(reader.history, [{ A: '1' }]);
});

t.test('one failed read is retried before any app hears of it', async (t) => {
  const web = await webWith(t);
  const lone = new LoneResolver(t, web);
  const reader = lone.read('a.env');
  await reader.until({ A: '1' });
  web.fault = () => (web.requests.length === 2 ? { status: 500 } : undefined);
  await lone.hint();
  await eventually('the retry', () => statuses(web).join() === '200,500,304');
  t.same(reader.history, [{ A: '1' }]);
});

const faults = [
  ['is down', (web) => web.down(), /refuses connections/],
  ['hangs', (web) => (web.fault = 'hang'), /does not answer in time/],
  ['answers 500', (web) => (web.fault = { status: 500, body: 'A=500' }), /it answers 500/],
  ['answers 401', (web) => (web.fault = { status: 401 }), /credentials \(401\)/],
  ['answers 404', (web) => (web.fault = { status: 404 }), /does not exist/],
  ['answers with nothing', (web) => (web.fault = { status: 200 }), /it is empty/],
];
for (const [what, begin, message] of faults) {
  t.test(`while the centre ${what} there is a cause and no value, and a change arrives once afterwards`, async (t) => {
    const web = await webWith(t);
    const reader = new LoneResolver(t, web, { ttlSeconds: 1, timeoutSeconds: what === 'hangs' ? 3 : 30 }).read('a.env');
    await reader.until({ A: '1' });
    const start = reader.history.length - 1;
    begin(web);
    await reader.until(message);
    web.put('a.env', 'A=2');
    if (web.fault) web.fault = undefined;
    else await web.up();
    await reader.until({ A: '2' });
    t.match(reader.history.slice(start), [{ A: '1' }, /^Config/, { A: '2' }]);
  });
}

t.test('behind a centre that hangs, 200 keys fail together and not in turn', async (t) => {
  const web = await webWith(t);
  web.fault = 'hang';
  const lone = new LoneResolver(t, web, { timeoutSeconds: 1 });
  const readers = Array.from({ length: 200 }, (_, index) => lone.read(`key-${index}`));
  await readers.at(-1).until(/does not answer in time/);
  t.ok(web.requests.length < 150, `after ${web.requests.length} requests`);
  await eventually('staleness', async () => (await lone.metric('config_staleness_seconds')) > 0);
});

t.test('a watch that stays broken costs one read, and hints still work', async (t) => {
  const nacos = await new MockNacos('v1').start(t);
  nacos.put('a/b/c.env', 'A=1');
  nacos.fault = ({ target }) => (target.includes('listener') ? { status: 502 } : undefined);
  const lone = new LoneResolver(t, nacos);
  const reader = lone.read('a/b/c.env');
  await eventually('four failed watches', async () => (await lone.metric('config_watch_errors_total')) >= 4);
  t.equal(await lone.metric('config_centre_reads_total'), 2);
  nacos.put('a/b/c.env', 'A=2');
  await lone.hint();
  await reader.until({ A: '2' });
  t.same(reader.history, [{ A: '1' }, { A: '2' }]);
});

t.test('after a restart, a value from Redis costs one version check and is never served unchecked', async (t) => {
  const [web, redis] = await Promise.all([webWith(t), makeCertificate(t).then((tls) => startValkey(t, tls))]);
  const restart = async (expected) => {
    const lone = new LoneResolver(t, web, { redis });
    const reader = lone.read('a.env');
    await reader.until(expected);
    await lone.resolver.stop();
    return { lone, reader };
  };
  await restart({ A: '1' });
  await untilStored(redis);
  const { lone } = await restart({ A: '1' });
  t.same(statuses(web), [200, 304]);
  t.equal(await lone.metric('config_cache_hits_total', 'redis'), 1);

  web.put('a.env', 'A=2');
  t.same((await restart({ A: '2' })).reader.history, [{ A: '2' }], 'the older value never shows');
  web.down();
  t.match((await restart(/refuses/)).reader.latest.cached, { data: { A: '2' } }, 'it is offered for a first install');
});

t.test('etcd confirms a value from Redis, and watches on from there', async (t) => {
  const [etcd, redis] = await Promise.all([startEtcd(t), startValkey(t)]);
  await etcd.put('a.env', 'A=1');
  await new LoneResolver(t, etcd, { redis }).read('a.env').until({ A: '1' });
  await untilStored(redis);
  const lone = new LoneResolver(t, etcd, { redis });
  const reader = lone.read('a.env');
  await reader.until({ A: '1' });
  t.equal(await lone.metric('config_centre_reads_total', '"unchanged"'), 1);
  await etcd.put('a.env', 'A=2');
  await reader.until({ A: '2' });
  t.equal(await lone.metric('config_centre_reads_total'), 2);
});

t.test('Redis that is hung, down, locked or full of nonsense means reading the centre', async (t) => {
  const [web, redis] = await Promise.all([webWith(t), startValkey(t)]);
  const lone = new LoneResolver(t, web, { redis, redisTimeoutSeconds: 5, ttlSeconds: 1 });
  const readNew = async (key) => {
    web.put(key, 'B=1');
    const reader = lone.read(key);
    await reader.until({ B: '1' });
    t.same(reader.history, [{ B: '1' }]);
  };
  await lone.read('a.env').until({ A: '1' });
  await untilStored(redis);
  await redis.command('SET', (await redis.command('KEYS', '*')).replace('a.env', 'nonsense.env'), '{"value');
  await readNew('nonsense.env');
  redis.program.signal('SIGSTOP');
  await readNew('hung.env');
  await redis.program.stop();
  await readNew('down.env');
  t.ok((await lone.metric('config_redis_errors_total')) >= 3);
  await redis.program.start();
  await eventually('Redis to fill again', async () => (await redis.command('DBSIZE')) === '4');

  const locked = new LoneResolver(t, web, { redis: { ...redis, secret: { password: 'not-this-one' } } });
  await locked.read('a.env').until({ A: '1' });
  t.match(locked.logs, /WRONGPASS/);
  t.notMatch(locked.logs, /not-this-one/);
});

t.test('Redis that is slow, but within its timeoutSeconds, still gives a hit', async (t) => {
  const [web, redis] = await Promise.all([webWith(t), startValkey(t)]);
  await new LoneResolver(t, web, { redis }).read('a.env').until({ A: '1' });
  await untilStored(redis);
  await redis.command('CLIENT', 'PAUSE', '2500');
  const lone = new LoneResolver(t, web, { redis, redisTimeoutSeconds: 30 });
  await lone.read('a.env').until({ A: '1' });
  t.equal(await lone.metric('config_cache_hits_total', 'redis'), 1);
});

t.test('a connection that Redis closed for being idle is made again, with no error', async (t) => {
  const [web, redis] = await Promise.all([webWith(t, { 'a.env': 'A=1', 'b.env': 'B=1' }), startValkey(t)]);
  await redis.command('CONFIG', 'SET', 'timeout', '3');
  const lone = new LoneResolver(t, web, { redis });
  lone.read('a.env');
  await untilStored(redis);
  await eventually('Redis to close it', async () =>
    /connected_clients:1\s/.test(await redis.command('INFO', 'clients')),
  );
  lone.read('b.env');
  await eventually('a second key', async () => (await redis.command('DBSIZE')) === '2');
  t.equal(await lone.metric('config_redis_errors_total'), 0);
});
