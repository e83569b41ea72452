import t from 'tap';
import { changesBetween, summaryOf } from './changes.ts';

const between = (before, after) =>
  changesBetween({ application: before, config: [] }, { application: after, config: [] });
const digest = (digit) => `@sha256:${digit.repeat(64)}`;
const [db, job] = [{ name: 'db', image: 'postgres:15' }, { name: 'migrate' }];

const cases = {
  'one image is told by its tags': [{ image: 'r.io:5000/shop:v1' }, { image: 'r.io:5000/shop:v2' }, 'image: v1 -> v2'],
  'no tag is latest': [{ image: 'r.io:5000/shop' }, { image: 'r.io:5000/shop:v2' }, 'image: latest -> v2'],
  'another image is named in full': [{ image: 'shop:v1' }, { image: 'store:v1' }, 'image: shop:v1 -> store:v1'],
  'digests are cut short': [
    { image: `shop${digest('a')}` },
    { image: `shop:v2${digest('b')}` },
    'image: aaaaaaaaaaaa -> v2@bbbbbbbbbbbb',
  ],
  'the image comes first': [
    { args: ['a'], image: 'shop:1' },
    { args: ['b'], image: 'shop:2' },
    'image: 1 -> 2',
    'args changed',
  ],
  'a nested value is given with its path': [
    { resources: { limits: { cpu: '1' } } },
    { resources: { limits: { cpu: '2', memory: '1Gi' } } },
    'resources.limits.cpu: 1 -> 2',
    'resources.limits.memory: (unset) -> 1Gi',
  ],
  'a null or an empty list in a patch is a change': [
    { workloads: [{ name: 'db', overrides: { probe: {}, lifecycle: null } }] },
    { workloads: [{ name: 'db', overrides: { probe: null, preStop: null, args: [] } }] },
    'workloads[db].overrides.probe changed',
    'workloads[db].overrides.preStop added',
    'workloads[db].overrides.args added',
    'workloads[db].overrides.lifecycle removed',
  ],
  'a workload is known by its name': [
    { workloads: [job, db] },
    { workloads: [{ ...db, image: 'postgres:16' }, { name: 'worker' }] },
    'workloads[db].image: 15 -> 16',
    'workloads[worker] added',
    'workloads[migrate] removed',
  ],
  'a new order is a change': [{ workloads: [job, db] }, { workloads: [db, job] }, 'workloads reordered'],
  'scale and pause are none': [{ replicas: 1 }, { replicas: 5, paused: true }],
};

for (const [guarantee, [before, after, ...expected]] of Object.entries(cases)) {
  t.test(guarantee, async (t) => t.strictSame(between(before, after), expected));
}

t.test('no value of a variable, argument, annotation, header or config key is quoted', async (t) => {
  const specWith = (value) => ({
    env: [{ name: 'TOKEN', value }],
    args: [`--password=${value}`],
    ingress: { annotations: { auth: value } },
    livenessProbe: { httpGet: { httpHeaders: [{ name: 'Authorization', value }] } },
    config: [{ name: 'live', onChange: 'Reload', data: { KEY: value } }],
  });
  t.strictSame(between(specWith('old-secret'), specWith('new-secret')), [
    'env[TOKEN] changed',
    'args changed',
    'ingress.annotations.auth changed',
    'livenessProbe.httpGet.httpHeaders[Authorization].value changed',
    'config[live].data.KEY changed',
  ]);
});

t.test('config from outside the spec is told by its keys', async (t) => {
  const application = { config: [{ name: 'app', configMapRef: { name: 'settings' } }] };
  const resolved = (keys) => ({ application, config: [{ name: 'app', snapshot: 'x', keys }] });
  t.strictSame(changesBetween(resolved({ A: '1', B: '1', C: '1' }), resolved({ A: '1', B: '2', constructor: '1' })), [
    'config[app].data.B changed',
    'config[app].data.constructor added',
    'config[app].data.C removed',
  ]);
});

t.test('a vast change gives a bounded list, and a summary that fits a column', async (t) => {
  const changes = between({}, { env: Array.from({ length: 1000 }, (_, index) => ({ name: `V${index}` })) });
  t.equal(changes.length, 51);
  t.equal(changes.at(-1), 'and 950 more');
  t.equal(summaryOf(changes), 'env[V0] added, env[V1] added, env[V2] added, env[V3] added, ...');
});
