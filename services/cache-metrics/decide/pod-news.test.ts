import t from 'tap';
import { patienceFor } from './pod-news.ts';

const READY = { phase: 'Running', ready: true, restarts: 0 };
const STARTING = { phase: 'Pending', ready: false, restarts: 0, reason: 'ContainerCreating' };
const TERMINATING = { phase: 'Terminating', ready: false, restarts: 0 };
const CRASHING = { phase: 'Running', ready: false, restarts: 3, reason: 'CrashLoopBackOff' };
const STORED = { observedGeneration: 1, conditions: [{ type: 'Ready', status: 'True', reason: 'Sampled' }] };

/** How long the status may wait when the pods, by name, go from one set of states to another. */
function patience(before, after, otherNews = {}) {
  const pods = Object.values(after).map((state) => ({ state }));
  return patienceFor({ ...STORED, podStatusMap: before }, { ...STORED, podStatusMap: after, ...otherNews }, pods);
}

t.test('while pods start or stop, their status waits for up to 15 s', async (t) => {
  t.equal(patience({ a: READY }, { a: READY, b: STARTING }), 15_000);
  t.equal(patience({ a: READY, b: STARTING }, { a: TERMINATING, b: READY }), 15_000);
  t.equal(patience({ a: CRASHING }, { a: CRASHING, b: STARTING }), 15_000, 'also beside trouble that it has told of');
  const first = { ...STORED, podStatusMap: { a: STARTING } };
  t.equal(patienceFor(undefined, first, [{ state: STARTING }]), 15_000, "and so does a new app's first status");
});

t.test('it is written once the pods have come to rest', async (t) => {
  t.equal(patience({ a: STARTING }, { a: READY }), undefined);
  t.equal(patience({ a: TERMINATING }, {}), undefined);
});

t.test('bad news of a pod never waits, though another pod is still starting', async (t) => {
  const news = {
    'it is no longer ready': [READY, { ...READY, ready: false }],
    'it has restarted': [READY, { ...READY, restarts: 1 }],
    'its image cannot be pulled': [STARTING, { ...STARTING, reason: 'ErrImagePull' }],
    'it fits on no node': [undefined, { ...STARTING, reason: 'Unschedulable' }],
    'it has failed': [STARTING, { phase: 'Failed', ready: false, restarts: 0 }],
  };
  for (const [what, [before, after]] of Object.entries(news)) {
    t.equal(patience({ a: before }, { a: after, b: STARTING }), undefined, what);
  }
});

t.test('a new spec, condition, figure or verdict never waits', async (t) => {
  const news = [
    { observedGeneration: 2 },
    { conditions: [{ type: 'Ready', status: 'False', reason: 'Throttled' }] },
    { sampledAt: '2030-01-01T00:00:00Z' },
    { metrics: { depth: 1 } },
    { analysis: { verdict: 'Failed' } },
  ];
  for (const fields of news) t.equal(patience({}, { a: STARTING }, fields), undefined, Object.keys(fields)[0]);
});
