import t from 'tap';
import { Annotation, appLabels, Label } from '#shared/api/names.ts';
import { deployments, services } from '#shared/kube/resources.ts';
import { manifest } from '#shared/manifests/manifest.ts';
import { podOf } from '../observe/views/pod.ts';
import { Revisions } from '../revisions/revisions.ts';
import { apply } from './apply.ts';
import { isAtWork } from './job-health.ts';
import { ownedBy } from './ownership.ts';
import { prune } from './prune.ts';
import { storedChildren } from './storage.ts';
import { stuckPodDeletes } from './stuck-pods.ts';

const app = { metadata: { name: 'shop', namespace: 'a', uid: 'uid' }, spec: {} };

function child(kind, name, metadata, view) {
  const ours = { name, namespace: 'a', uid: name, resourceVersion: '5', labels: appLabels('shop') };
  return { kind, metadata: { ...ours, ownerReferences: [ownedBy(app)], ...metadata }, ...view };
}

function seeing(present, rest) {
  const children = new Map(present.map((one) => [`${one.kind}/${one.metadata.name}`, one]));
  return { app, children, pods: [], warnings: new Map(), refusals: new Map(), missingKinds: new Set(), ...rest };
}

const summaryOf = ({ state, writes, problem }) =>
  [state, problem?.reason, ...writes.map(({ verb }) => verb)].filter(Boolean).join(' ');
const ownerless = { ownerReferences: undefined };
const foreign = { ...ownerless, labels: {} };
const annotated = (key, value) => ({ annotations: { [Annotation[key]]: value } });
const ownedByOther = (name) => ({ ownerReferences: [ownedBy({ metadata: { name, uid: 'other' } })] });

const service = {
  role: 'network',
  resource: services,
  object: manifest(services, app.metadata, { name: 'web' }, { spec: {} }),
};
const hash = apply(seeing([]), service).writes[0].object.metadata.annotations[Annotation.applied];
const intact = { owned: '{}' };

/** The Service's metadata, the rest of what is seen of it, whether our pods are ready, and the outcome. */
const applies = {
  'a child that is as we left it is not written': [annotated('applied', hash), intact, true, 'Synced'],
  'nor is one whose pods we do not count, such as a DaemonSet': [
    annotated('applied', hash),
    { ...intact, pods: { wanted: 2 } },
    true,
    'Synced',
  ],
  'one from another spec is applied': [annotated('applied', 'old'), intact, true, 'Pending apply'],
  'one that is unmanaged is left alone': [annotated('unmanaged', 'true'), {}, true, 'Unmanaged'],
  'one that is being deleted is waited for': [{ deletionTimestamp: 'now' }, {}, true, 'Pending'],
  'so is one of an earlier Application of this name': [ownedByOther('shop'), {}, true, 'Pending'],
  "another app's is a conflict": [ownedByOther('other'), {}, true, 'Blocked NameConflict'],
  'so is one that is offered to another app': [
    { ...foreign, ...annotated('adopt', 'b') },
    {},
    true,
    'Blocked NameConflict',
  ],
  'one that is offered waits for our pods': [{ ...foreign, ...annotated('adopt', 'shop') }, {}, false, 'Adopting'],
  'and is taken once they are ready': [{ ...foreign, ...annotated('adopt', 'shop') }, {}, true, 'Pending apply'],
  'an orphan is applied': [
    { ...ownerless, ...annotated('applied', hash) },
    { owned: '{"f:spec":{}}' },
    true,
    'Pending apply',
  ],
  "a restored one first loses its restorer's claim": [
    { ...ownerless, ...annotated('applied', hash) },
    {},
    true,
    'Pending patch',
  ],
  'a Service that is to gain a cluster IP is replaced': [{}, { service: { headless: true } }, true, 'Pending delete'],
};

for (const [sentence, [metadata, view, isReady, expected]] of Object.entries(applies)) {
  t.test(sentence, async (t) => {
    const seen = seeing([child('Service', 'web', metadata, view)]);
    t.equal(summaryOf(apply(seen, { ...service, mayAdopt: () => isReady })), expected);
  });
}

t.test('while a version is refused, the last good one is kept up', async (t) => {
  const [{ id }] = apply(seeing([]), service).writes;
  const seen = seeing([], { refusals: new Map([[id, { kind: 'Rejected', message: 'no' }]]) });
  const outcome = apply(seen, { ...service, fallback: () => ({ ...service.object, spec: { type: 'ClusterIP' } }) });
  t.same([summaryOf(outcome), outcome.writes[0].object.spec], ['Blocked Refused apply apply', { type: 'ClusterIP' }]);
});

t.test('replicas that another scales are written as they are, over the very version that was read', async (t) => {
  const object = manifest(deployments, app.metadata, { name: 'web' }, { spec: {} });
  const seen = seeing([child('Deployment', 'web', {}, { pods: { wanted: 7 } })]);
  const written = (size) => {
    const [write] = apply(seen, { role: 'workload', resource: deployments, object, size }).writes;
    return [write.object.spec.replicas, write.over.resourceVersion];
  };
  t.same(written({ floor: 1, initial: 2 }), [7, '5']);
  t.same(written({ exact: 3, floor: 0, initial: 1 }), [3, undefined]);
});

const working = { job: { started: true } };
const release = { release: { is: 'Releasing' } };

/** A child that the spec does not name, whether it is deleted, and the state and other children if they matter. */
const prunes = {
  'a dropped child is deleted': [child('Service', 'a'), true],
  'a claim never is': [child('PersistentVolumeClaim', 'a'), false],
  'nor is an object that only has our labels': [child('Service', 'a', ownerless), false],
  'a restored child that was dropped is deleted': [
    child('Service', 'a', { ...ownerless, ...annotated('applied', 'a') }),
    true,
  ],
  'a Service stays while what may replace it is refused': [child('Service', 'a'), false, {}, [{ state: 'Blocked' }]],
  'a workload stays until the release is over': [child('Deployment', 'a'), false, release],
  'an autoscaler does not': [child('HorizontalPodAutoscaler', 'a'), true, release],
  'a Job at work stays': [child('Job', 'a', {}, working), false],
  'a finished one goes': [child('Job', 'a', {}, { job: { outcome: 'Complete' } }), true],
};

for (const [sentence, [dropped, isDeleted, state, desired = []]] of Object.entries(prunes)) {
  t.test(sentence, async (t) => {
    const idle = { release: { is: 'Idle' }, accepted: 1, live: 1, tracks: { stable: '1', retired: [] } };
    const context = { observed: seeing([dropped]), state: { ...idle, ...state }, revisions: new Revisions([]) };
    const { first, last } = prune(context, desired);
    t.equal(
      [...first, ...last].some(({ verb }) => verb === 'delete'),
      isDeleted,
    );
  });
}

t.test('a Job is at work unless none of its pods can start', async (t) => {
  const job = child('Job', 'a', {}, { job: {} });
  const pod = (view) => child('Pod', 'p', { ownerReferences: [{ uid: 'a' }] }, view);
  const stuck = pod({ problem: { reason: 'ImagePullBackOff', message: '' } });
  const verdicts = [[], [stuck], [stuck, pod({ started: true })]].map((pods) => isAtWork(seeing([], { pods }), job));
  t.same(verdicts, [true, false, true]);
});

const states = {
  runs: { running: {} },
  done: { terminated: { exitCode: 0 } },
  fails: { terminated: { exitCode: 1 } },
  waits: { waiting: { reason: 'PodInitializing' } },
  unpullable: { waiting: { reason: 'ImagePullBackOff' } },
  lacksSecret: { waiting: { reason: 'CreateContainerConfigError' } },
};

function jobPod(phase, init, containers) {
  const statuses = (words) => words.map((word) => ({ name: word, restartCount: 0, state: states[word] }));
  const status = { phase, initContainerStatuses: statuses(init), containerStatuses: statuses(containers) };
  return podOf({ metadata: { ownerReferences: [{ uid: 'a' }] }, status });
}

const startedJobs = {
  'a Job is at work while its init container runs': [[jobPod('Pending', ['runs'], ['waits'])], true],
  'but not if its own image then cannot be pulled': [[jobPod('Pending', ['done'], ['unpullable'])], false],
  'also with a sidecar that runs': [[jobPod('Pending', ['runs'], ['unpullable'])], false],
  'nor if its next try cannot start': [
    [jobPod('Failed', [], ['fails']), jobPod('Pending', [], ['lacksSecret'])],
    false,
  ],
  'it is between two tries': [[jobPod('Failed', [], ['fails'])], true],
  'and while one container runs': [[jobPod('Pending', [], ['runs', 'unpullable'])], true],
  'and while one pod runs': [[jobPod('Running', [], ['runs']), jobPod('Pending', ['done'], ['unpullable'])], true],
};

for (const [sentence, [pods, expected]] of Object.entries(startedJobs)) {
  t.test(sentence, async (t) => t.equal(isAtWork(seeing([], { pods }), child('Job', 'a', {}, { job: {} })), expected));
}

t.test('a claim only ever grows, whatever the units', async (t) => {
  const seen = seeing([child('PersistentVolumeClaim', 'shop-v', ownerless, { storage: '1Gi' })]);
  const grows = (size) => storedChildren(seen, { storage: [{ name: 'v', size }] })[0].writes.length > 0;
  t.same(['1G', '1024Mi', '1073741824', '0.5Gi', '1.1G', '1025Mi', '1Ti'].filter(grows), ['1.1G', '1025Mi', '1Ti']);
});

t.test("a generated Secret gets only the keys that it lacks, and no value is in a write's id", async (t) => {
  const secret = () => child('Secret', 'shop-s', ownerless, { keys: ['A'] });
  const spec = { secrets: [{ name: 's', generate: ['A', 'B'] }] };
  const [one, other] = [1, 2].map(
    (byte) => storedChildren(seeing([], { secret, entropy: Uint8Array.of(byte) }), spec)[0].writes[0],
  );
  t.same(Object.keys(one.patch.data), ['B']);
  t.not(one.patch.data.B, other.patch.data.B);
  t.equal(one.id, other.id);
});

/** A StatefulSet's pods by ordinal, those that are deleted, and its partition. */
const stuckSets = {
  'of the unready pods on an old template, the first is replaced': [['old ready', 'old', 'old'], ['db-1']],
  'none is while one on the new template is unready': [['old', 'new'], []],
  'ready pods are left to the StatefulSet': [['old ready', 'new ready'], []],
  'a pod below the partition is meant to be old': [['old', 'new ready'], [], 1],
};

for (const [sentence, [states, expected, partition = 0]] of Object.entries(stuckSets)) {
  t.test(sentence, async (t) => {
    const labels = { [Label.component]: 'db' };
    const set = child('StatefulSet', 'db', { labels }, { pods: { current: true, update: { hash: 'new', partition } } });
    const pods = states.map((state, ordinal) =>
      child('Pod', `db-${ordinal}`, { labels }, { templateHash: state.split(' ')[0], ready: state.endsWith('ready') }),
    );
    const deletes = stuckPodDeletes(seeing([set], { pods }), [{ role: 'workload', state: 'Synced', object: set }]);
    t.same(
      deletes.map(({ target }) => target.name),
      expected,
    );
  });
}
