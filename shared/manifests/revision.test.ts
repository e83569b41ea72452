import t from 'tap';
import { jobHash, openRevision, revisionSpecOf, sameSpec } from './revision.ts';

const specWith = ({ job, worker, ...fields } = {}) => ({
  image: 'shop:v1',
  workloads: [
    { name: 'migrate', type: 'Job', ...job },
    { name: 'worker', type: 'Deployment', image: 'worker:v1', ...worker },
  ],
  ...fields,
});

/** The edit, whether it makes a revision, and whether the Job runs again. */
const edits = {
  'scaling and pausing make no revision': [{ replicas: 9, paused: true, worker: { replicas: 9 } }, false, false],
  'an inherited image runs a Job again': [{ image: 'shop:v2' }, true, true],
  "a Job's own field runs it again": [{ job: { args: ['up'] } }, true, true],
  'inherited variables and config do not': [{ env: [{ name: 'A' }], config: [{ name: 'c' }] }, true, false],
  'nor does a change of when it runs': [{ job: { stage: 'Before', run: 'Once' } }, true, false],
};

for (const [sentence, [edit, ...expected]] of Object.entries(edits)) {
  t.test(sentence, async (t) => {
    const [before, after] = [specWith(), specWith(edit)];
    t.same([!sameSpec(before, after), jobHash(before, 'migrate') !== jobHash(after, 'migrate')], expected);
  });
}

t.test('a workload whose inputs are unchanged keeps the template that an older operator rendered', async (t) => {
  const stored = revisionSpecOf('shop', 1, { spec: specWith(), config: [] }, []);
  for (const { template } of stored.templates) template.spec.hostname = 'old-default';
  const next = revisionSpecOf('shop', 2, { spec: specWith({ image: 'shop:v2' }), config: [] }, [openRevision(stored)]);
  t.same(
    next.templates.filter(({ template }) => template.spec.hostname).map(({ workload }) => workload),
    ['worker'],
  );
});

t.test('a Job that 0.1 stored with a sidecar keeps it, until the app asks for none', async (t) => {
  const inputs = (injectSidecar) => ({ spec: specWith({ mesh: { injectSidecar } }), config: [] });
  const labelsIn = ({ templates }) => templates.find(({ workload }) => workload === 'migrate').template.metadata.labels;
  const stored = revisionSpecOf('shop', 1, inputs(true), []);
  labelsIn(stored)['sidecar.istio.io/inject'] = 'true';
  const next = (asked) => labelsIn(revisionSpecOf('shop', 2, inputs(asked), [openRevision(stored)]));
  t.same([next(true), next(false)].flatMap(Object.values), ['true', 'false']);
});
