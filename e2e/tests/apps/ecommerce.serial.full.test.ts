/** Alone, since its pods ask for more processor than a small node has. */
import { join } from 'node:path';
import t from 'tap';
import { sharedCluster } from '#e2e/harness/index.ts';
import { holds } from '#shared/api/conditions.ts';
import { cronJobs, deployments, ingresses, services, statefulSets } from '#shared/kube/resources.ts';

const cluster = await sharedCluster();

t.test('a whole shop applies as written, gives every child, and says why its pods cannot start', async (t) => {
  const space = await cluster.space(t);
  await space.kubectl(['apply', '--filename', join(import.meta.dirname, 'ecommerce.yaml')]);
  const child = (kind, name) => space.until(`${kind.kind} ${name}`, () => space.get(kind, name));

  const web = await child(deployments, 'shop-deployment');
  t.match(web.spec, { replicas: 5, strategy: { rollingUpdate: { maxSurge: 1, maxUnavailable: 0 } } });
  t.match(web.spec.template.spec.containers[0], {
    image: 'registry.example.com/shop:v1.2.3',
    env: [{ name: 'DB_HOST', value: 'shop-db' }, { valueFrom: { secretKeyRef: { name: 'shop-secrets' } } }],
    resources: { requests: { cpu: '500m' }, limits: { memory: '2Gi' } },
  });
  t.match((await child(services, 'shop-service')).spec, { ports: [{ port: 8080 }] });
  t.match((await child(services, 'shop-db')).spec, { clusterIP: 'None' });
  t.match((await child(statefulSets, 'shop-db')).spec, {
    serviceName: 'shop-db',
    volumeClaimTemplates: [{ spec: { resources: { requests: { storage: '100Gi' } } } }],
  });
  t.match((await child(cronJobs, 'shop-daily-report')).spec, {
    schedule: '0 2 * * *',
    jobTemplate: { spec: { completions: 1, backoffLimit: 3 } },
  });
  t.match((await child(ingresses, 'shop-ingress')).spec, {
    ingressClassName: 'nginx',
    rules: [{ http: { paths: [{ backend: { service: { name: 'shop-service', port: { number: 8080 } } } }] } }],
  });
  const shop = space.app('shop');
  t.match(await shop.revisions(), [{ metadata: { name: 'shop-1' } }]);

  await t.test('the status names the cause', { skip: cluster.lacks('pods') }, async (t) => {
    const cause = /registry\.example\.com\/shop:v1\.2\.3|postgres:15|Insufficient cpu/;
    const app = await shop.until('a message with the cause', ({ status }) => cause.test(status.message));
    t.comment(app.status.message);
    t.notOk(holds(app, 'Ready'));
  });
});
