import t from 'tap';
import { ready, sharedCluster } from '#e2e/harness/index.ts';
import { holds } from '#shared/api/conditions.ts';
import { pods } from '#shared/kube/resources.ts';
import { awaitingPromotion, beginStory, canary, manual } from './story.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

t.test('the strategy can change between any two releases', { skip }, async (t) => {
  const story = await beginStory(t, cluster, 'ingress', {});
  const { shop, traffic, timeline } = story;

  await story.chapter('from RollingUpdate to a Canary whose steps pass with time', async (t) => {
    const steps = [50, 100].map((weight) => ({ weight, holdSeconds: 3 }));
    const { metadata } = await shop.release({ version: 'v2', ...canary(steps) });
    await shop.until(ready({ version: 'v2' }));
    t.same(await traffic.versionsFromNow(), ['v2']);

    const statuses = timeline.applications.filter((app) => app.metadata.generation === metadata.generation);
    const weights = new Set(statuses.flatMap(({ status }) => status.rollout.weight ?? []));
    t.same([...weights], [0, 50, 100]);
    const early = statuses.filter((app) => holds(app, 'Ready') && app.status.currentVersion !== 'v2');
    t.same(
      early.map(({ status }) => status.observedGeneration),
      early.map(() => metadata.generation - 1),
      'a status that is read at once is not Ready for the new generation',
    );
  });

  await story.chapter('from a Canary in mid-rollout to RollingUpdate, on the track that is live', async (t) => {
    await shop.release({ version: 'v3', ...canary([manual(50)]) });
    await shop.until(awaitingPromotion(3));
    await traffic.untilVersions('v2', 'v3');
    await shop.release({ version: 'v4', rolloutStrategy: 'RollingUpdate' });
    t.equal((await shop.until(ready({ version: 'v4' }))).status.deploymentName, 'shop-deployment-2');
    t.same(await traffic.versionsFromNow(), ['v4']);
  });

  await story.chapter('to BlueGreen', async (t) => {
    await shop.release({ version: 'v1', rolloutStrategy: 'BlueGreen', rolloutConfig: { scaleDownDelaySeconds: 0 } });
    t.equal((await shop.until(ready({ version: 'v1' }))).status.deploymentName, 'shop-deployment-5');
    t.same(await traffic.versionsFromNow(), ['v1']);
  });
  await story.end();
  if (!t.passing()) return;

  await t.test('to Recreate, which starts no new pod while an old one is there', async (t) => {
    await shop.release({ version: 'v2', rolloutStrategy: 'Recreate' });
    const together = new Set();
    await shop.until('Ready', async (app) => {
      const running = (await shop.space.list(pods)).filter(({ status }) => status.phase !== 'Succeeded');
      together.add(running.length);
      return ready({ version: 'v2' }).isMet(app);
    });
    t.equal(Math.max(...together), 1);
    await traffic.untilVersions('v2');
  });
});
