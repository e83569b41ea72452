import t from 'tap';
import { podTemplateOf } from './pod-template.ts';
import { workloadsOf } from './workloads.ts';

function templateOf(fields, name = 'main') {
  const spec = { image: 'shop:v1', ...fields };
  const workload = workloadsOf(spec).find((one) => one.name === name);
  return JSON.parse(JSON.stringify(podTemplateOf('shop', spec, workload, [{ name: 'c', snapshot: 'snapshot' }])));
}

const worker = (fields) => ({ workloads: [{ name: 'worker', type: 'Deployment', ...fields }] });
const inPod = (spec) => ({ podTemplate: { spec } });
const variable = (name, value) => ({ name, value });
const entries = {
  config: [{ name: 'c' }],
  secrets: [{ name: 's', generate: ['A'] }],
  storage: [{ name: 'v', size: '1Gi', mountPath: '/v' }],
};
const envFrom = [{ configMapRef: { name: 'snapshot' } }, { secretRef: { name: 'shop-s' } }];

/** The spec, the fields of the container that are looked at, and the workload if it is not the main one. */
const containers = {
  'a port brings a TCP probe and a sleep before the stop': [
    { port: 80 },
    {
      readinessProbe: { periodSeconds: 2, tcpSocket: { port: 80 } },
      lifecycle: { preStop: { sleep: { seconds: 5 } } },
    },
  ],
  'with no port there is neither': [{}, { readinessProbe: undefined, lifecycle: undefined }],
  'a UDP port is not probed': [{ ports: [{ name: 'dns', port: 53, protocol: 'UDP' }] }, { readinessProbe: undefined }],
  'a probe that gives only its timing checks the port': [
    { port: 80, livenessProbe: { periodSeconds: 9 } },
    { livenessProbe: { periodSeconds: 9, tcpSocket: { port: 80 } } },
  ],
  'the sleep leaves half of a short grace period': [
    { port: 80, ...inPod({ terminationGracePeriodSeconds: 5 }) },
    { lifecycle: { preStop: { sleep: { seconds: 2 } } } },
  ],
  'two Service ports for one container port list it once': [
    { ports: [80, 81].map((servicePort) => ({ name: `p${servicePort}`, port: 8080, servicePort })) },
    { ports: [{ name: 'p80', containerPort: 8080, protocol: 'TCP' }] },
  ],
  "a workload's own variable wins over an inherited one, and the command is not inherited": [
    {
      command: ['serve'],
      env: [variable('A', 'main'), variable('B', 'main')],
      ...worker({ env: [variable('A', 'own')] }),
    },
    { image: 'shop:v1', env: [variable('A', 'own'), variable('B', 'main')], command: undefined },
    'worker',
  ],
  'the main workload gets config, secrets and storage': [
    entries,
    { envFrom, volumeMounts: [{ name: 'storage-v', mountPath: '/v' }] },
  ],
  'one that inherits its image gets all but the storage': [
    { ...entries, ...worker() },
    { envFrom, volumeMounts: undefined },
    'worker',
  ],
  'one with its own image gets none of it': [
    { ...entries, env: [variable('A', 'main')], ...worker({ image: 'other:v1' }) },
    { env: undefined, envFrom: undefined, volumeMounts: undefined },
    'worker',
  ],
  'overrides win over the own podTemplate, and that over the one at the top': [
    {
      ...inPod({ containers: [{ name: 'worker', workingDir: '/top', args: ['top'], tty: true }] }),
      ...worker({
        ...inPod({ containers: [{ name: 'worker', workingDir: '/own', args: ['own'] }] }),
        overrides: { template: { spec: { containers: [{ name: 'worker', args: ['override'] }] } } },
      }),
    },
    { tty: true, workingDir: '/own', args: ['override'] },
    'worker',
  ],
  'a pull policy that is given is kept': [
    { image: 'shop', ...inPod({ containers: [{ name: 'shop', imagePullPolicy: 'Never' }] }) },
    { imagePullPolicy: 'Never' },
  ],
};

for (const [sentence, [fields, expected, workload]] of Object.entries(containers)) {
  t.test(sentence, async (t) => {
    const [container] = templateOf(fields, workload).spec.containers;
    t.strictSame(Object.fromEntries(Object.keys(expected).map((field) => [field, container[field]])), expected);
  });
}

t.test("the top podTemplate adds a sidecar to every workload, but not another workload's container", async (t) => {
  const patches = [
    { name: 'shop', tty: true },
    { name: 'worker', tty: true },
    { name: 'proxy', image: 'proxy:v1' },
  ];
  const fields = { ...inPod({ containers: patches }), ...worker() };
  const namesIn = (workload) => templateOf(fields, workload).spec.containers.map(({ name }) => name);
  t.same(['main', 'worker'].map(namesIn), [
    ['shop', 'proxy'],
    ['worker', 'proxy'],
  ]);
});

t.test('an image that the server would always pull says so, so that the policy follows the tag', async (t) => {
  const images = [
    'a',
    'a:latest',
    'host:5000/a',
    'a:latest@sha256:0',
    'a:v1',
    'host:5000/a:v1',
    'a@sha256:0',
    'a:latest-1',
  ];
  t.same(
    images.filter((image) => templateOf({ image }).spec.containers[0].imagePullPolicy === 'Always'),
    images.slice(0, 4),
  );
});

t.test('the account is written in both spellings, so that dropping it removes both', async (t) => {
  t.has(templateOf({ serviceAccountName: 'a' }).spec, { serviceAccountName: 'a', serviceAccount: 'a' });
});

t.test('each mesh is asked for its sidecar in its own way', async (t) => {
  const meshes = [{ injectSidecar: true }, { injectSidecar: false, provider: 'Linkerd' }, {}];
  t.same(
    meshes.map((mesh) => templateOf({ mesh }).metadata),
    [
      { labels: { 'sidecar.istio.io/inject': 'true' } },
      { annotations: { 'linkerd.io/inject': 'disabled' } },
      undefined,
    ],
  );
});

t.test('a Job gets no sidecar, which would keep it from ending, unless it asks for one', async (t) => {
  const podTemplate = { metadata: { labels: { 'sidecar.istio.io/inject': 'true' } } };
  const workloads = [
    { name: 'a', type: 'Job' },
    { name: 'b', type: 'CronJob' },
    { name: 'c', type: 'Job', podTemplate },
  ];
  const spec = { image: 'shop', mesh: { injectSidecar: true }, workloads };
  const asked = workloadsOf(spec).map(
    (one) => podTemplateOf('shop', spec, one, []).metadata.labels['sidecar.istio.io/inject'],
  );
  t.same(asked, ['true', 'false', 'false', 'true']);
});

t.test("resourceClaims reach the pod, and a Job's pod is not restarted", async (t) => {
  const resourceClaims = [{ name: 'gpu', resourceClaimName: 'one' }];
  const { spec } = templateOf(worker({ type: 'Job', resourceClaims }), 'worker');
  t.has(spec, { resourceClaims, restartPolicy: 'Never', enableServiceLinks: false });
});
