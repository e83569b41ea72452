/** What the rest of the cluster does in the model. Images named `bad…` never work, and `flaky…` fail analysis. */
import { timestampOf } from '#shared/api/conditions.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import { canonical } from '#shared/kube/json.ts';
import { imageOf, type ModelObject, type ModelPod } from './objects.ts';
import type { World } from './world.ts';

const works = (image = ''): boolean => !image.startsWith('bad');

function nextPods(pods: ModelPod[], object: ModelObject): ModelPod[] {
  const { replicas = 1, paused, strategy } = object.spec;
  const template = canonical(object.spec.template);
  const fresh = pods.filter((pod) => pod.template === template).sort((a, b) => Number(b.ready) - Number(a.ready));
  const old = pods.filter((pod) => pod.template !== template);
  if (old.length > 0 && paused) return pods;
  if (old.length > 0 && strategy?.type === 'Recreate') return [];
  const ready = fresh.filter((pod) => pod.ready).length;
  const kept = old.filter((pod) => pod.ready).slice(0, Math.max(0, replicas - ready));
  const wanted = Math.min(replicas, replicas + 1 - kept.length);
  const added = Array.from({ length: Math.max(0, wanted - fresh.length) }, () => {
    return { template, image: imageOf(object) ?? '', ready: false };
  });
  return [...kept, ...fresh.slice(0, replicas), ...added];
}

export function report(world: World, object: ModelObject, observed = object.status?.observedGeneration): void {
  const pods = world.pods.get(object.metadata.uid) ?? [];
  const ready = pods.filter((pod) => pod.ready).length;
  const template = canonical(object.spec.template);
  const status = {
    observedGeneration: observed,
    replicas: pods.length,
    readyReplicas: ready,
    availableReplicas: ready,
  };
  const updatedReplicas = pods.filter((pod) => pod.template === template).length;
  world.patch(object.kind, object.metadata.name, { status: { ...status, updatedReplicas } });
}

export function autoscale(world: World, hpa: ModelObject, wish?: number): void {
  const { name } = hpa.metadata;
  const { minReplicas = 1, maxReplicas = 1 } = hpa.spec;
  const now = world.get('Deployment', name)?.spec.replicas;
  const replicas = Math.min(maxReplicas, Math.max(minReplicas, wish ?? now ?? 0));
  if (now) world.patch('Deployment', name, { spec: { replicas } });
}

function judge(world: World, { metadata }: ModelObject): void {
  const track = world.ledger?.candidate?.track;
  const failed = imageOf(world.get('Deployment', `shop-deployment-${track ?? ''}`))?.startsWith('flaky');
  const analysis = { verdict: failed ? 'Failed' : 'Passed', message: 'errors', figures: [] };
  world.patch('CacheMetrics', metadata.name, {
    status: { analysis: { ...analysis, sampledAt: timestampOf(world.now) } },
  });
}

/** Every other controller, and the kubelet, makes one move. */
export function tick(world: World): void {
  for (const hpa of world.list('HorizontalPodAutoscaler')) autoscale(world, hpa);
  for (const object of [...world.list('Deployment'), ...world.list('StatefulSet')]) {
    const started = (world.pods.get(object.metadata.uid) ?? []).map((pod) => ({ ...pod, ready: works(pod.image) }));
    world.pods.set(object.metadata.uid, nextPods(started, object));
    report(world, object, object.metadata.generation);
  }
  for (const job of world.list('Job').filter(({ status }) => !status?.conditions)) {
    const conditions = [{ type: works(imageOf(job)) ? 'Complete' : 'Failed', status: 'True' }];
    world.patch('Job', job.metadata.name, { status: job.status ? { conditions, ready: 0 } : { ready: 1 } });
  }
  for (const analysis of world.list('CacheMetrics')) judge(world, analysis);
}

function everything(world: World): string {
  return canonical([world.app.metadata, ...['Deployment', 'StatefulSet', 'Job'].map((kind) => world.list(kind))]);
}

/** Runs all controllers, and the clock whenever they rest, until `isDone` or until nothing more would happen. */
export function run(world: World, isDone: () => unknown = () => false): void {
  for (let round = 0; round < 500; round++) {
    const before = everything(world);
    tick(world);
    const { writes, wakeAt } = world.pass();
    if (isDone()) return;
    if (writes.length > 0 || everything(world) !== before) continue;
    // A fresh verdict is looked at again for ever, which is no sign of unrest.
    const restsAtStep = world.app.status?.rollout?.state === 'AwaitingPromotion';
    if (wakeAt === undefined || restsAtStep) return;
    world.now = wakeAt;
  }
  throw new Error(`it does not settle: ${JSON.stringify({ status: world.app.status, ledger: world.ledger })}`);
}

export function wait(world: World, time: Millis): void {
  world.now += time;
  run(world);
}
