import t from 'tap';
import { ready, sharedCluster } from '#e2e/harness/index.ts';
import { ingresses } from '#shared/kube/resources.ts';
import { checkShare, tellWeightedCanary, undoReleases } from './canary-story.ts';
import { awaitingPromotion, beginStory, canary, manual } from './story.ts';

const cluster = await sharedCluster();

t.test('Canary under Nginx routing', { skip: cluster.lacks('pods') }, async (t) => {
  await tellWeightedCanary(t, cluster, { via: 'nginx', kind: ingresses, splitter: 'shop-ingress-canary' });
});

t.test('Canary under Replicas routing', { skip: cluster.lacks('pods') }, async (t) => {
  const story = await beginStory(t, cluster, 'ingress', { replicas: 2, ...canary([0, 10, 50, 100].map(manual)) });
  const { shop, traffic } = story;
  const toService = story.alsoSend('to the Service', { service: 'shop-service', rate: 5 });

  await story.chapter('pods set the share, and the status gives the weight that they really make', async (t) => {
    await shop.release({ version: 'v2' });
    await shop.until(awaitingPromotion(2));
    t.same(await traffic.versionsFromNow(), ['v1']);
    t.same([traffic.versions, toService.versions], [['v1'], ['v1']], 'weight 0 is no traffic');

    const steps = [
      { weight: 33, pods: { v1: 2, v2: 1 }, answering: 3 },
      { weight: 50, pods: { v1: 2, v2: 2 }, answering: 4 },
      { weight: 100, pods: { v1: 2, v2: 2 }, answering: 2 },
    ];
    for (const [index, { weight, pods, answering }] of steps.entries()) {
      await shop.command('promote');
      t.equal((await shop.until(awaitingPromotion(2, index + 2))).status.rollout.weight, weight);
      t.same(await story.readyPods(), pods);
      await shop.space.until(`${answering} pods to answer`, async () => {
        return new Set((await traffic.sample(40)).map(({ pod }) => pod)).size === answering;
      });
      await checkShare(t, story, 'v2', weight);
    }
    await shop.command('promote');
    await shop.until(ready({ version: 'v2' }));
    t.same([await traffic.versionsFromNow(), await toService.versionsFromNow(10)], [['v2'], ['v2']]);
  });

  await undoReleases(story, 33);
});
