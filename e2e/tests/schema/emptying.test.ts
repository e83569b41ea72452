/** Templates give `{}`, `[]` and null for what is not set, and Helm and Flux send them by server-side apply. */
import t from 'tap';
import { ownCluster } from '#e2e/harness/index.ts';
import { normalise } from '#shared/api/application/normalise.ts';
import { ApplicationSchema } from '#shared/api/application/schema.ts';
import { spelledAs } from '#shared/api/application/spelling.ts';
import { crds } from '#shared/api/crds.ts';
import { applications } from '#shared/api/kinds.ts';
import { Applied, optionalCollections } from './emptying.ts';

const cluster = await ownCluster(t, { kind: 'api', audit: false });
let count = 0;
const newApp = () => new Applied(cluster.api, applications, ApplicationSchema, `app-${count++}`);
const body = (fields) => ({ spec: { image: 'shop:v1', replicas: 1, ...fields } });

t.test('each optional object, map and list of the CRDs admits null, or has a default for it', async (t) => {
  for (const { metadata, spec } of crds) {
    const fields = [...optionalCollections(spec.versions[0].schema.openAPIV3Schema)];
    const strict = fields.filter(({ node, path }) => !node.nullable && !node.default && path.join() !== 'metadata');
    t.same(
      strict.map(({ path }) => path.join('.')),
      [],
      `${fields.length} in ${metadata.name}`,
    );
  }
});

t.test('what is emptied is read as if it had never been set', async (t) => {
  const labels = (labels) => ({ podTemplate: { metadata: { labels } } });
  const stories = [
    [{ resources: { limits: { cpu: 1 } } }, { resources: {} }, { resources: {} }, { resources: { limits: null } }],
    [{ env: [{ name: 'A', value: 'a' }] }, { env: null }, { env: [] }],
    [{ workloads: [{ name: 'a', type: 'Job' }] }, { workloads: [] }, { workloads: null }],
    [labels({ a: 'b' }), labels({}), labels({ a: null })],
    [{ deploymentOverrides: { strategy: { type: 'Recreate' } } }, { deploymentOverrides: { strategy: {} } }],
    [{ networkPolicy: { ingress: [{}] } }, { networkPolicy: null }],
    [
      { port: 80, serviceAccountName: 'a' },
      { port: null, serviceAccountName: null, replicas: null },
    ],
  ];
  for (const [filled, ...emptied] of stories) {
    const app = newApp();
    t.type(await app.apply(body(filled)), 'object');
    for (const fields of emptied) {
      const stored = await app.apply(body(fields));
      const plain = { image: 'shop:v1', replicas: 'replicas' in fields ? 3 : 1 };
      t.strictSame(stored.spec ? spelledAs(plain, normalise(stored.spec)) : stored, plain, JSON.stringify(fields));
    }
  }
});

t.test('an empty object that says something stays, and is not taken for null', async (t) => {
  const stories = [
    [(networkPolicy) => ({ networkPolicy }), { ingress: [{}] }],
    [(podSelector) => ({ networkPolicy: { podSelector } }), { matchLabels: { a: 'b' } }],
    [(livenessProbe) => ({ livenessProbe }), { periodSeconds: 5 }],
    [(data) => ({ config: [{ name: 'a', data }] }), { A: 'a' }],
    [(redis) => ({ metrics: { sources: [{ name: 'a', redis }] } }), { port: 1 }],
    [(securityContext) => ({ workloads: [{ name: 'a', type: 'Job', securityContext }] }), { runAsUser: 1 }],
    [(emptyDir) => ({ podTemplate: { spec: { volumes: [{ name: 'a', emptyDir }] } } }), { medium: 'Memory' }],
  ];
  for (const [around, filled] of stories) {
    const app = newApp();
    t.type(await app.apply(body(around(filled))), 'object');
    const stored = await app.apply(body(around({})));
    t.strictSame(stored.spec ?? stored, body(around({})).spec);
  }
});
