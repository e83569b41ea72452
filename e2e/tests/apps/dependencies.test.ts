import t from 'tap';
import { condition, images, ready, simulatedCluster, stalled } from '#e2e/harness/index.ts';
import { applications } from '#shared/api/kinds.ts';
import { Annotation } from '#shared/api/names.ts';
import * as kinds from '#shared/kube/resources.ts';
import { idleApp, sleeper } from './small-pods.ts';

const cluster = await simulatedCluster();
t.jobs = 4;

const waitingFor = (words) => condition('Reconciling', true, 'WaitingForDependency', new RegExp(words));

t.test('B waits for an A that fails in another namespace, names it, and starts once A is fixed', async (t) => {
  const [here, there] = [await cluster.space(t), await cluster.space(t)];
  const spec = idleApp({ port: 8080, dependsOn: [{ name: 'a', namespace: there.namespace }] });
  const b = await here.deploy(spec, { name: 'b', wait: false });
  await b.until(waitingFor(`${there.namespace}/a to exist`));
  const a = await there.deploy(sleeper({ image: images.missing, replicas: 1 }), { name: 'a', wait: false });
  await a.until(condition('Ready', false, 'ImagePullBackOff'));
  await b.until(waitingFor(`${there.namespace}/a to be Available`));
  await here.settled();
  t.same([await b.revisions(), await here.list(kinds.services), await here.list(kinds.deployments)], [[], [], []]);

  await a.patch({ image: images.busybox });
  await b.until(ready());
});

t.test('a later release waits for the condition too, while the app stays available and scales', async (t) => {
  const space = await cluster.space(t);
  const a = await space.deploy(idleApp(), { name: 'a' });
  const b = await space.deploy(idleApp({ dependsOn: [{ name: 'a', condition: 'Ready' }] }), { name: 'b' });
  await a.patch({ paused: true, args: ['new'] });
  await a.until(condition('Ready', false, 'Paused'));
  await b.patch({ args: ['new'], replicas: 1 });
  await b.until(waitingFor('/a to be Ready'));
  await b.until(
    'a pod of revision 1',
    ({ status }) => status.detail.readyReplicas === 1 && status.latestRevision === 1,
  );
  await b.until(condition('Available', true));

  await a.patch({ paused: null });
  t.equal((await b.until(ready())).status.currentRevision, 2);
});

t.test('a cycle through the annotation stalls each app on it with its path, until it is broken', async (t) => {
  const space = await cluster.space(t);
  const deploy = (name, next) => space.deploy(idleApp({ dependsOn: [{ name: next }] }), { name, wait: false });
  const [a, b, outside] = [await deploy('a', 'b'), await deploy('b', 'c'), await deploy('outside', 'a')];
  await a.until(waitingFor('/b to be'));
  const c = await space.deploy(idleApp(), { name: 'c', wait: false, annotations: { [Annotation.dependsOn]: 'a' } });
  const path = (...names) => new RegExp(names.map((name) => `${space.namespace}/${name}`).join(' -> '));
  await a.until(stalled('DependencyCycle', path('a', 'b', 'c', 'a')));
  await b.until(stalled('DependencyCycle', path('b', 'c', 'a', 'b')));
  await c.until(stalled('DependencyCycle', path('c', 'a', 'b', 'c')));
  await outside.until(waitingFor('/a to be'));

  await space.patch(applications, 'c', { metadata: { annotations: { [Annotation.dependsOn]: null } } });
  await outside.until(ready());
  t.equal((await space.list(kinds.deployments)).length, 4);
});
