import t from 'tap';
import { strategicMerge } from './merge.ts';

const pod = (container, rest = {}) => ({ spec: { containers: [{ name: 'shop', ...container }], ...rest } });
const tcp = { tcpSocket: { port: 'main' }, periodSeconds: 2 };

const podCases = {
  'a container is matched by its name': [pod({ image: 'v1' }), pod({ tty: true }), pod({ image: 'v1', tty: true })],
  "a sidecar comes after the app's container": [
    pod({}),
    { spec: { containers: [{ name: 'proxy' }] } },
    { spec: { containers: [{ name: 'shop' }, { name: 'proxy' }] } },
  ],
  'a list with no merge key is replaced': [pod({ args: ['a', 'b'] }), pod({ args: ['c'] }), pod({ args: ['c'] })],
  'a null removes a default': [pod({ readinessProbe: tcp }), pod({ readinessProbe: null }), pod({})],
  'a null inside something new leaves no null behind': [
    pod({}),
    pod({ lifecycle: { preStop: null } }),
    pod({ lifecycle: {} }),
  ],
  '$patch: delete removes an item, and adds none': [
    pod({ env: [{ name: 'A' }, { name: 'B' }] }),
    pod({
      env: [
        { name: 'A', $patch: 'delete' },
        { name: 'C', $patch: 'delete' },
      ],
    }),
    pod({ env: [{ name: 'B' }] }),
  ],
  "another handler replaces a probe's, and keeps its timing": [
    pod({ readinessProbe: tcp }),
    pod({ readinessProbe: { httpGet: { port: 80 } } }),
    pod({ readinessProbe: { httpGet: { port: 80 }, periodSeconds: 2 } }),
  ],
  "a probe's timing changes without its handler": [
    pod({ readinessProbe: tcp }),
    pod({ readinessProbe: { periodSeconds: 9 } }),
    pod({ readinessProbe: { ...tcp, periodSeconds: 9 } }),
  ],
  'valueFrom replaces value': [
    pod({ env: [{ name: 'A', value: '1' }] }),
    pod({ env: [{ name: 'A', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }] }),
    pod({ env: [{ name: 'A', valueFrom: { fieldRef: { fieldPath: 'metadata.name' } } }] }),
  ],
  "another source replaces a volume's": [
    pod({}, { volumes: [{ name: 'data', configMap: { name: 'x' } }] }),
    pod({}, { volumes: [{ name: 'data', emptyDir: {} }] }),
    pod({}, { volumes: [{ name: 'data', emptyDir: {} }] }),
  ],
  'one port number can be both TCP and UDP': [
    pod({ ports: [{ containerPort: 53 }] }),
    pod({ ports: [{ containerPort: 53, protocol: 'UDP' }] }),
    pod({ ports: [{ containerPort: 53 }, { containerPort: 53, protocol: 'UDP' }] }),
  ],
  'a label may be named as a merged list is': [
    { metadata: { labels: { env: 'dev', tier: 'web' } } },
    { metadata: { labels: { env: 'prod', ports: 'none' } } },
    { metadata: { labels: { env: 'prod', tier: 'web', ports: 'none' } } },
  ],
};

for (const [guarantee, [base, patch, expected]] of Object.entries(podCases)) {
  t.test(guarantee, async (t) => {
    const inputs = structuredClone([base, patch]);
    const merged = strategicMerge('PodTemplateSpec', base, patch);
    t.strictSame(merged, expected);
    t.strictSame([base, patch], inputs, 'neither argument changes');
    t.strictSame(strategicMerge('PodTemplateSpec', merged, patch), expected, 'merging again changes nothing');
  });
}

t.test('Recreate drops the options of a rolling update', async (t) => {
  const base = { strategy: { type: 'RollingUpdate', rollingUpdate: { maxUnavailable: 0 } } };
  t.strictSame(strategicMerge('DeploymentSpec', base, { strategy: { type: 'Recreate' } }), {
    strategy: { type: 'Recreate' },
  });
});

t.test("a Service's ports are replaced whole, and kept when not named", async (t) => {
  const base = { ports: [{ name: 'main', port: 8080 }] };
  t.strictSame(strategicMerge('ServiceSpec', base, { ports: [{ port: 80 }] }), { ports: [{ port: 80 }] });
  t.strictSame(strategicMerge('ServiceSpec', base, { type: 'NodePort' }), { ...base, type: 'NodePort' });
});

t.test("a CronJob's pod merges as any other", async (t) => {
  const cron = (template) => ({ jobTemplate: { spec: { template } } });
  const merged = strategicMerge('CronJobSpec', cron(pod({ image: 'v1' })), cron(pod({ tty: true })));
  t.strictSame(merged, cron(pod({ image: 'v1', tty: true })));
});
