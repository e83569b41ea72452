import t from 'tap';
import { jobHash, samePods } from '#shared/manifests/revision.ts';
import { normalise } from './normalise.ts';
import { spelledAs } from './spelling.ts';

const app = (fields) => normalise({ image: 'v1', port: 80, ...fields });
const job = (fields) => ({ workloads: [{ name: 'migrate', type: 'Job', ...fields }] });
const pod = (spec) => ({ podTemplate: { spec } });
const container = (fields) => pod({ containers: [{ name: 'shop', ...fields }] });

t.test('spellings that mean the same give the earlier spec', async (t) => {
  const groups = [
    [{}, { resources: {} }, { resources: null }, { resources: { limits: {}, requests: null } }],
    [{}, { env: [] }, { env: null }, { args: [], workloads: [], config: [], rolloutConfig: {}, mesh: {} }],
    [{}, { metrics: { sources: [] } }, pod({ nodeSelector: {}, tolerations: [], affinity: {}, volumes: [] })],
    [job(), job({ resources: {}, env: [], jobSpec: {}, overrides: { template: {} } })],
    [container(), container({ resources: {}, env: [] })],
    [{ networkPolicy: {} }, { networkPolicy: { ingress: [] } }],
  ];
  for (const group of groups) {
    for (const earlier of group) for (const now of group) t.strictSame(spelledAs(app(earlier), app(now)), app(earlier));
  }
});

t.test('an empty value that says something is a change', async (t) => {
  const pairs = [
    [{}, { networkPolicy: {} }],
    [{}, { livenessProbe: {} }],
    [{}, { ingress: { rules: [] } }],
    [{}, pod({ securityContext: { seccompProfile: {} } })],
    [{ networkPolicy: {} }, { networkPolicy: { podSelector: {} } }],
    [{ networkPolicy: { ingress: [] } }, { networkPolicy: { ingress: [{}] } }],
    [{ route: { parentRefs: [{ name: 'a' }] } }, { route: { parentRefs: [{ name: 'a' }], rules: [] } }],
    [{}, { serviceOverrides: { ports: [] } }],
    [job(), job({ securityContext: {} })],
    [job(), job({ imagePullSecrets: [] })],
    [job(), job(pod({ tolerations: [] }))],
    [pod({ volumes: [{ name: 'a' }] }), pod({ volumes: [{ name: 'a', emptyDir: {} }] })],
    [container(), container({ args: [] })],
    [container(), container({ readinessProbe: null })],
    [{ resources: { limits: { cpu: 1 } } }, { resources: {} }],
  ];
  for (const [one, other] of pairs) {
    t.strictSame(spelledAs(app(one), app(other)), app(other));
    t.strictSame(spelledAs(app(other), app(one)), app(one));
  }
});

t.test('beside a real edit, another spelling replaces no pod and runs no Job again', async (t) => {
  const earlier = app({ resources: {}, ...job({ env: [] }) });
  const spec = spelledAs(earlier, app({ env: [], revisionHistoryLimit: 3, ...job({ resources: {} }) }));
  t.equal(spec.revisionHistoryLimit, 3);
  t.ok(samePods('shop', { spec: earlier, config: [] }, { spec, config: [] }));
  t.equal(jobHash(spec, 'migrate'), jobHash(earlier, 'migrate'));
});
