import t from 'tap';
import { trimPod } from '../pods.ts';
import { decide } from './decide.ts';

const NOW = Date.parse('2030-01-01T00:00:00Z');
const TRACE = `00-${'a'.repeat(32)}-${'b'.repeat(16)}-01`;
const metadata = { name: 'shop', namespace: 'web', uid: 'app' };
const sources = [{ name: 'depth', scrape: { port: 80, gauge: 'depth' } }];

const decideOn = (observed) => decide({ now: NOW, pods: [], podStatuses: 50, ...observed });
const statusIn = ({ writes }) => writes[0]?.patch.status;
const sampleAt = (seconds, fields) => ({ at: NOW + seconds * 1000, metrics: { depth: 1 }, problems: [], ...fields });

/** An app and its CacheMetrics, as the API server holds it once it is created. */
function created(metrics) {
  const app = { metadata, metrics };
  const object = JSON.parse(JSON.stringify(decideOn({ app }).writes[0].object));
  Object.assign(object.metadata, { uid: 'own', generation: 1, creationTimestamp: new Date(NOW).toISOString() });
  return { app, object: { ...object, status: { observedGeneration: -1, replicas: 0, readyReplicas: 0 } } };
}

function written(observed) {
  const { object } = observed;
  return { ...observed, object: { ...object, status: { ...object.status, ...statusIn(decideOn(observed)) } } };
}

function pod(name, ready, waiting) {
  const conditions = [{ type: 'Ready', status: ready ? 'True' : 'False' }];
  const containerStatuses = [{ restartCount: waiting ? 4 : 0, state: { waiting: waiting && { reason: waiting } } }];
  return trimPod({ metadata: { name }, status: { phase: 'Running', conditions, containerStatuses } });
}

t.test('an app with no pods and no sources costs one write', async (t) => {
  t.match(decideOn({ app: { metadata } }).writes, [
    { verb: 'create', object: { metadata: { name: 'shop', ownerReferences: [{ uid: 'app', controller: true }] } } },
  ]);
  t.same(decideOn(created()), { writes: [] });
});

t.test('with no sources, only a change to the pods is written', async (t) => {
  const settled = written({ ...created(), pods: [pod('a', true)] });
  t.same(decideOn({ ...settled, now: NOW + 86_400_000 }), { writes: [] });
  t.same(statusIn(decideOn({ ...settled, pods: [] })), { replicas: 0, readyReplicas: 0, podStatusMap: null });
});

t.test('when not all pods fit, the unhealthy stay', async (t) => {
  const pods = [pod('a', true), pod('b', true), pod('c', false, 'CrashLoopBackOff')];
  const { podStatusMap, replicas, readyReplicas } = statusIn(decideOn({ ...created(), pods, podStatuses: 2 }));
  t.same([Object.keys(podStatusMap), replicas, readyReplicas], [['c', 'a'], 3, 2]);
  t.same(podStatusMap.c, { phase: 'Running', ready: false, restarts: 4, reason: 'CrashLoopBackOff' });
});

t.test('a pod on the host network has no address to read', async (t) => {
  const raw = { metadata, spec: { hostNetwork: true }, status: { phase: 'Running', podIP: '127.0.0.1' } };
  t.equal(trimPod(raw).address, undefined);
});

t.test('figures that stand still are written once a minute, and not after a restart', async (t) => {
  const settled = written({ ...created({ sources }), sample: sampleAt(0) });
  t.same(decideOn({ ...settled, sample: undefined }).writes, []);
  t.same(decideOn({ ...settled, sample: sampleAt(40) }).writes, []);
  t.same(statusIn(decideOn({ ...settled, sample: sampleAt(50) })), { sampledAt: '2030-01-01T00:00:50Z' });
  t.has(statusIn(decideOn({ ...settled, sample: sampleAt(10, { metrics: { depth: 2 } }) })), { metrics: { depth: 2 } });
});

t.test('a figure that cannot be sampled is taken away, and Ready says why', async (t) => {
  const settled = written({ ...created({ sources }), sample: sampleAt(0) });
  const status = statusIn(decideOn({ ...settled, sample: sampleAt(10, { metrics: {}, problems: ['depth: gone'] }) }));
  t.match(status, { metrics: null, conditions: [{ status: 'False', reason: 'SourceFailed', message: 'depth: gone' }] });
});

t.test("the spec follows the app's, and a restored object is adopted", async (t) => {
  const { object } = created({ sources });
  t.same(decideOn({ app: { metadata }, object }).writes[0].patch, { spec: { sources: null } });
  const restored = { metadata: { ...metadata, uid: 'new' }, metrics: { sources } };
  t.match(decideOn({ app: restored, object }).writes[0].patch, { metadata: { ownerReferences: [{ uid: 'new' }] } });
});

t.test('a new verdict is one span in the trace of its release, and Failed is never overwritten', async (t) => {
  const { object } = created({ sources });
  object.metadata.annotations = { 'application.example.com/traceparent': TRACE };
  object.spec.analysis = { candidate: {}, stable: {} };
  const judged = (verdict, seconds = 0) => sampleAt(seconds, { analysis: { verdict, message: `at ${seconds}` } });

  const passed = written({ object, sample: judged('Passed') });
  t.notOk(decideOn({ ...passed, sample: judged('Passed', 1) }).spans);
  t.match(decideOn({ ...passed, sample: judged('Failed', 1) }), {
    events: [{ reason: 'AnalysisFailed' }],
    spans: [{ parent: TRACE, traceparent: /^00-a{32}-(?!b{16})/, error: 'at 1' }],
  });
  const failed = written({ object, sample: judged('Failed') });
  t.same(decideOn({ ...failed, sample: judged('Passed', 1) }).writes, []);
});
