import { once } from 'node:events';
import { createServer } from 'node:http';
import t from 'tap';
import { demoFields, GATEWAY, images, sharedCluster } from '#e2e/harness/index.ts';
import { persistentVolumeClaims } from '#shared/kube/resources.ts';

const cluster = await sharedCluster();

t.test('the embedded node', { skip: cluster.lacks('pods') }, async (t) => {
  const space = await cluster.space(t);
  const metadata = { name: 'demo', labels: { app: 'demo' } };
  const claim = { accessModes: ['ReadWriteOnce'], resources: { requests: { storage: '1Gi' } } };
  const containers = [
    { name: 'demo', ...demoFields({ version: 'v2' }), volumeMounts: [{ name: 'data', mountPath: '/data' }] },
    { name: 'valkey', image: images.valkey, args: ['--save', ''] },
  ];
  const volumes = [{ name: 'data', persistentVolumeClaim: { claimName: 'demo' } }];
  const service = { selector: metadata.labels, ports: [{ port: 8080 }] };
  await space.apply({ apiVersion: 'v1', kind: 'PersistentVolumeClaim', metadata, spec: claim });
  await space.apply({ apiVersion: 'v1', kind: 'Service', metadata, spec: service });
  await space.apply({ apiVersion: 'v1', kind: 'Pod', metadata, spec: { containers, volumes } });
  const url = `http://demo.${space.namespace}:8080`;
  await space.until('the pod to answer', () => cluster.fetch(url));
  const inPod = async (container, ...command) =>
    (await space.kubectl(['exec', 'demo', '-c', container, '--', ...command])).stdout;
  const throughIngress = (host) =>
    space.until(host, async () => {
      const { status, body } = await cluster.fetch('http://127.0.0.1/', { headers: { host } });
      return status === 200 && body;
    });

  await t.test('binds a claim of the default class to a volume that a pod can write', async (t) => {
    t.match(await space.get(persistentVolumeClaims, 'demo'), { status: { phase: 'Bound' } });
    await cluster.fetch(`${url}/file/data/note`, { method: 'PUT', body: 'kept' });
    t.equal(await inPod('demo', 'cat', '/data/note'), 'kept');
  });

  await t.test('gives pods Services by name, and runs Valkey', async (t) => {
    t.equal(await inPod('valkey', 'wget', '-qO-', 'http://demo:8080'), 'Hello from v2\n');
    t.equal(await inPod('valkey', 'valkey-cli', 'ping'), 'PONG\n');
  });

  await t.test('refuses a Service that it does not know, and keeps no trace to fail a later connection', async (t) => {
    // The API server hands out the lowest addresses last.
    const unassigned = '10.96.0.77';
    await t.rejects(cluster.fetch(`http://${unassigned}:8080`), /ECONNREFUSED/);
    await t.rejects(inPod('demo', 'wget', '-qO-', `http://${unassigned}:8080`), /Connection refused/);
    t.equal((await cluster.exec(['conntrack', '--dump', '--orig-dst', unassigned])).stdout, '');
  });

  await t.test('has no default route', async (t) => {
    t.equal((await cluster.exec(['ip', 'route', 'show', 'default'])).stdout, '');
  });

  await t.test('lets a pod reach a server of the test, and the test a Service', async (t) => {
    const server = createServer((_, response) => response.end('from the test')).listen(0, '127.0.0.1');
    t.teardown(() => server.close());
    await once(server, 'listening');
    const address = await cluster.expose(t, server.address().port);
    t.equal(await inPod('demo', 'wget', '-qO-', `http://${address}`), 'from the test');
    const port = await cluster.forward(t, `demo.${space.namespace}`, 8080);
    t.equal(await (await fetch(`http://127.0.0.1:${port}`)).text(), 'Hello from v2\n');
  });

  for (const ingressClassName of ['traefik', 'nginx']) {
    await t.test(`serves an Ingress of the class ${ingressClassName}`, async (t) => {
      const host = `${ingressClassName}.${space.namespace}.test`;
      const paths = [{ path: '/', pathType: 'Prefix', backend: { service: { name: 'demo', port: { number: 8080 } } } }];
      const spec = { ingressClassName, rules: [{ host, http: { paths } }] };
      await space.apply({ apiVersion: 'networking.k8s.io/v1', kind: 'Ingress', metadata: { name: host }, spec });
      t.equal(await throughIngress(host), 'Hello from v2\n');
    });
  }

  await t.test('serves an HTTPRoute', { skip: cluster.lacks('gateway') }, async (t) => {
    const host = `route.${space.namespace}.test`;
    const spec = { parentRefs: [GATEWAY], hostnames: [host], rules: [{ backendRefs: [{ name: 'demo', port: 8080 }] }] };
    await space.apply({ apiVersion: 'gateway.networking.k8s.io/v1', kind: 'HTTPRoute', metadata, spec });
    t.equal(await throughIngress(host), 'Hello from v2\n');
  });
});
