import t from 'tap';
import { checkSpec } from './check-spec.ts';

const check = (fields, secret) =>
  checkSpec({ app: { metadata: { name: 'shop', namespace: 'a' }, spec: { image: 'shop', ...fields } }, secret });
const at = (name) => ({ name, mountPath: '/etc' });

const faults = {
  'replicas in overrides': [{ deploymentOverrides: { replicas: 2 } }, /main workload sets replicas/],
  'two mounts at one path': [{ config: [at('a')], storage: [at('b')] }, /two things at \/etc/],
  'one path in two spellings': [{ config: [at('a'), { name: 'b', mountPath: '//etc/' }] }, /two things at \/etc:/],
  'one Service port twice': [{ ports: ['a', 'b'].map((name) => ({ name, port: 80 })) }, /80\/TCP twice/],
  'a mount of no claim': [
    { workloads: [{ name: 'db', type: 'StatefulSet', statefulSpec: { mounts: { data: '/data' } } }] },
    /workload db mounts data/,
  ],
  "the preview Service's name": [{ port: 80, serviceName: 'shop-preview' }, /shop-preview is reserved/],
  'a traffic policy with no Service': [{ mesh: { trafficPolicy: {} } }, /set port or ports/],
  'a router that leads elsewhere': [
    {
      ...{ port: 80, rolloutStrategy: 'Canary', rolloutConfig: { trafficRouting: 'Nginx' } },
      ingress: { defaultBackend: { service: { name: 'other', port: { number: 80 } } } },
    },
    /needs a router/,
  ],
};

for (const [what, [fields, message]] of Object.entries(faults)) {
  t.test(`it stalls on ${what}`, async (t) =>
    t.match(check(fields), { reason: 'InvalidSpec', message, stalled: true }),
  );
}

t.test('one number may serve TCP and UDP, and one path two workloads', async (t) => {
  const ports = ['TCP', 'UDP'].map((protocol) => ({ name: protocol.toLowerCase(), port: 53, protocol }));
  const config = [
    { ...at('a'), for: ['main'] },
    { ...at('b'), for: ['worker'] },
  ];
  t.equal(check({ ports, config, workloads: [{ name: 'worker', type: 'Deployment' }] }), undefined);
});

t.test('with no access to Secrets, only a reference that is ignored can work', async (t) => {
  const entries = [{ generate: ['A'], onChange: 'Ignore' }, { secretRef: {} }, { secretRef: {}, onChange: 'Ignore' }];
  const reasons = (access) => entries.map((entry) => check({ secrets: [{ name: 's', ...entry }] }, access)?.reason);
  t.same(reasons(undefined), ['SecretsDisabled', 'SecretsDisabled', undefined]);
  t.same(
    reasons(() => undefined),
    [undefined, undefined, undefined],
  );
});
