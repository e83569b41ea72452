import t from 'tap';
import { condition, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { cacheMetrics } from '#shared/api/kinds.ts';
import { autoscalers, deployments } from '#shared/kube/resources.ts';
import { fromPods } from '../analysis/apps.ts';
import { awaitingPromotion, beginStory, canary, manual } from './story.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

function untilPods(story, counts) {
  const text = (some) => Object.entries(some).sort().join(' ');
  return story.shop.space.until(`pods ${text(counts)}`, async () => text(await story.readyPods()) === text(counts));
}

t.test('scaling', { skip: cluster.lacks('gateway') }, async (t) => {
  const story = await beginStory(t, cluster, 'gateway', { startDelayMs: 5000, ...canary([manual(10)]) });
  const { shop, traffic, timeline } = story;

  await story.chapter('an app that is scaled from 5 to 8 while paused has eight pods, still paused', async (t) => {
    await shop.release({ version: 'v2', rolloutStrategy: 'RollingUpdate' });
    await shop.until(ready({ version: 'v2' }));
    await shop.release({ version: 'v3', replicas: 5, rolloutStrategy: 'Canary' });
    await shop.until(awaitingPromotion(3));
    await shop.patch({ paused: true });
    await shop.space.kubectl(['scale', 'application/shop', '--replicas=8']);
    await untilPods(story, { v2: 8, v3: 1 });
    const { status } = await shop.until(condition('Reconciling', true, 'Paused'));
    t.match(status, { latestRevision: 3, rollout: { revision: 3, state: 'Paused', step: 1, weight: 10 } });
  });

  await story.chapter('a rollback to ten pods that start slowly moves no traffic until all are ready', async (t) => {
    await shop.patch({ paused: null, replicas: 10 });
    await shop.command('rollback', 1);
    await shop.until(stalled('RolledBack'));
    t.same(await traffic.versionsFromNow(), ['v1']);
    await untilPods(story, { v1: 10 });
    t.same(timeline.faults, [], 'the Service was switched at ten of ten');
  });
  await story.end();
});

t.test('an autoscaler in mid-rollout', { skip }, async (t) => {
  const analysis = { minSamples: 1, checks: [{ metric: 'errorRate', max: 0.5 }] };
  const story = await beginStory(t, cluster, 'nginx', {
    hpa: { minReplicas: 1, maxReplicas: 4 },
    metrics: { intervalSeconds: 1, sources: fromPods },
    ...canary([0, 50].map(manual), { analysis }),
  });
  const { shop, traffic } = story;
  const { space } = shop;
  const floors = async () =>
    (await space.list(autoscalers)).map(({ spec }) => `${spec.scaleTargetRef.name} ${spec.minReplicas}`).join(', ');

  await story.chapter('when it scales at step 2, the revision, the step and the samples stay', async (t) => {
    await shop.release({ version: 'v2' });
    await shop.until(awaitingPromotion(2));
    await shop.command('promote');
    const { rollout } = (await shop.until(awaitingPromotion(2, 2))).status;
    const { metadata } = await space.until('the analysis', () => space.get(cacheMetrics, rollout.analysis));

    // The cluster has no metrics server, so the test makes the autoscaler's write.
    await space.patch(deployments, 'shop-deployment', { spec: { replicas: 3 } }, 'scale');
    await untilPods(story, { v1: 3, v2: 2 });
    const { status } = await shop.until(awaitingPromotion(2, 2));
    t.same([status.latestRevision, status.rollout], [2, rollout]);
    t.equal((await space.get(cacheMetrics, rollout.analysis)).metadata.uid, metadata.uid);
    t.equal(await floors(), 'shop-deployment 1, shop-deployment-2 2');
  });

  await story.chapter('the promoted track has the size that the old one had, and the floor of the spec', async (t) => {
    await shop.command('promote');
    await shop.until(ready({ version: 'v2' }));
    t.same(await traffic.versionsFromNow(), ['v2']);
    t.equal(await floors(), 'shop-deployment-2 1');
    await untilPods(story, { v2: 3 });
  });
  await story.end();
});
