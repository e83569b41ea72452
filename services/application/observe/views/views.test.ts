import t from 'tap';
import { podOf } from './pod.ts';
import { secretOf } from './secret.ts';
import { warningOf } from './warning.ts';
import { podCountsOf } from './workload.ts';

const metadata = { name: 'a', namespace: 'a', uid: 'a', generation: 2 };
const container = (state, lastState) => [{ name: 'shop', image: 'shop:v9', restartCount: 0, state, lastState }];
const ended = (exitCode, reason = 'Error') => ({ terminated: { exitCode, reason, message: 'the password' } });
const unschedulable = {
  type: 'PodScheduled',
  reason: 'Unschedulable',
  message: '0/1 nodes: 1 Insufficient cpu. preemption: no',
};

const problems = {
  'a failed pull names the image': [
    { containerStatuses: container({ waiting: { reason: 'ErrImagePull', message: 'try 7' } }) },
    'cannot pull the image shop:v9',
  ],
  "a crash gives the exit code, and none of the app's output": [
    { containerStatuses: container({ waiting: { reason: 'CrashLoopBackOff' } }, ended(3)) },
    'the container shop exited with code 3',
  ],
  'running out of memory is told apart': [
    { containerStatuses: container(ended(137, 'OOMKilled')) },
    'the container shop ran out of memory',
  ],
  'a pod that does not fit says why': [
    { conditions: [unschedulable] },
    'cannot be scheduled: 0/1 nodes: 1 Insufficient cpu',
  ],
  'an init container that has finished is no problem': [{ initContainerStatuses: container(ended(0)) }, undefined],
  'nor is a pod that has succeeded': [{ phase: 'Succeeded', containerStatuses: container(ended(0)) }, undefined],
};

for (const [sentence, [status, message]] of Object.entries(problems)) {
  t.test(sentence, async (t) => t.equal(podOf({ metadata, status }).problem?.message, message));
}

t.test('a restart counts also if the kubelet does not report the run before it', async (t) => {
  const startedAt = '2030-01-01T00:00:00Z';
  const restartedAt = (restartCount) => {
    const containerStatuses = [{ name: 'shop', restartCount, state: { running: { startedAt } }, lastState: {} }];
    return podOf({ metadata, status: { containerStatuses } }).restartedAt;
  };
  t.same([0, 1].map(restartedAt), [undefined, Date.parse(startedAt)]);
});

t.test('pods that a StatefulSet is told not to update count as updated', async (t) => {
  const strategies = [{}, { rollingUpdate: { partition: 1 } }, { type: 'OnDelete' }];
  const status = { replicas: 3, updatedReplicas: 1 };
  const updated = (updateStrategy) =>
    podCountsOf('StatefulSet', { metadata, spec: { updateStrategy }, status }).updated;
  t.same(strategies.map(updated), [1, 2, 3]);
});

t.test('a warning reads the same whichever pod was refused', async (t) => {
  const message = '(combined from similar events): Error creating: pods "a-x7k2p" is forbidden: exceeded quota';
  t.equal(warningOf({ metadata, involvedObject: {}, message }).message, 'a pod is forbidden: exceeded quota');
});

t.test('of a Secret no value is kept, and equal data gives each Secret a digest of its own', async (t) => {
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': 'c2VjcmV0' };
  const view = (uid, A) => secretOf({ metadata: { ...metadata, uid, annotations }, data: { A } });
  t.notMatch(JSON.stringify(view('a', 'c2VjcmV0')), /c2VjcmV0/);
  const digests = [view('a', 'b25l'), view('a', 'b25l'), view('a', 'dHdv'), view('b', 'b25l')].map(
    ({ digest }) => digest,
  );
  t.equal(new Set(digests).size, 3);
});
