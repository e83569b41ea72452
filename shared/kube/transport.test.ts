/** What the transport does with connections, against a plain HTTP server. `client.test.ts` has the API server. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { DirectPool } from './pool.ts';
import { Transport } from './transport.ts';

const get = (path, more) => ({ method: 'GET', path, headers: {}, ...more });

async function serve(t, handle) {
  const server = createServer(handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => server.close().closeAllConnections());
  return { server, origin: `http://127.0.0.1:${server.address().port}` };
}

function poolOf(t, origin, options) {
  const pool = new DirectPool({ origin, tls: {}, streaming: false, ...options });
  t.teardown(() => pool.destroy());
  return pool;
}

t.test('requests share a connection, and the body of a DELETE arrives whole', async (t) => {
  const { server, origin } = await serve(t, (request, response) => request.pipe(response));
  let connections = 0;
  server.on('connection', () => connections++);
  const pool = poolOf(t, origin, { connections: 1 });
  for (const method of ['DELETE', 'PATCH']) {
    t.equal(await (await pool.request(get('/', { method, body: 'größe' }))).body.text(), 'größe');
  }
  t.equal(connections, 1);
});

t.test('an abort gives its reason to a body, and to a waiting request, which is then never sent', async (t) => {
  const paths = [];
  const { origin } = await serve(t, (request, response) => {
    paths.push(request.url);
    response[request.url === '/last' ? 'end' : 'write']('a');
  });
  const pool = poolOf(t, origin, { connections: 1 });
  const [first, second] = [new AbortController(), new AbortController()];
  const { body } = await pool.request(get('/open', { signal: first.signal }));
  const waiting = pool.request(get('/waiting', { signal: second.signal }));
  second.abort(new Error('second'));
  await t.rejects(waiting, { message: 'second' });
  const reading = Array.fromAsync(body);
  first.abort(new Error('first'));
  await t.rejects(reading, { message: 'first' });
  await (await pool.request(get('/last'))).body.text();
  t.same(paths, ['/open', '/last']);
});

t.test('a body that is cut off is an error, also if it is read only afterwards', async (t) => {
  const { origin } = await serve(t, (_, response) => response.write('{', () => response.destroy()));
  const pool = poolOf(t, origin);
  await t.rejects((await pool.request(get('/'))).body.text(), { code: 'ECONNRESET' });
  const { body } = await pool.request(get('/'));
  await new Promise((resolve) => body.on('close', resolve));
  await t.rejects(body.text());
});

t.test('closing lets an answer finish, and destroying does not', async (t) => {
  const responses = [];
  const { origin } = await serve(t, (_, response) => responses.push(response) && response.write('a'));
  const [closed, destroyed] = [poolOf(t, origin), poolOf(t, origin)];
  const finishing = (await closed.request(get('/'))).body.text();
  await closed.close();
  responses[0].end('b');
  t.equal(await finishing, 'ab');
  const cut = (await destroyed.request(get('/'))).body.text();
  await destroyed.destroy();
  await t.rejects(cut);
  await t.rejects(destroyed.request(get('/')), /closed/);
});

t.test("requests go by way of a kubeconfig's proxy-url", async (t) => {
  const { server, origin } = await serve(t, (request, response) => response.end(request.headers.authorization));
  let proxied = 0;
  const proxy = await serve(t, (request, response) => {
    proxied++;
    server.emit('request', request, response);
  });
  proxy.server.on('connect', (_, socket) => {
    proxied++;
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.pipe(connect(server.address().port, '127.0.0.1')).pipe(socket);
  });
  const credentials = async () => ({ headers: { authorization: 'Bearer a' }, tls: {} });
  const transport = new Transport({ server: origin, proxyUrl: proxy.origin, credentials });
  t.equal(await text(await transport.send(get('/'))), 'Bearer a');
  t.equal(proxied, 1);
  await transport.close();
});
