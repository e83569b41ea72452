import t from 'tap';
import { demoApp, images, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { conditionOf } from '#shared/api/conditions.ts';
import { services } from '#shared/kube/resources.ts';
import { beginStory, deadline } from './story.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

t.test('the deadline and the hold', { skip }, async (t) => {
  const story = await beginStory(t, cluster, 'ingress', {});
  const { shop, traffic, timeline } = story;
  const bad = demoApp({ version: 'v2', fault: 'never-ready', replicas: 2, ...deadline(5) });
  const applyBad = () => {
    const input = JSON.stringify(shop.manifest(bad));
    return shop.space.kubectl(['apply', '--server-side', '--force-conflicts', '--filename=-'], { input });
  };
  const why =
    /^revision 2 was rolled back to 1: no progress in 5s: the pods of Deployment shop-deployment are not ready/;

  await story.chapter('a release whose pods never get ready rolls itself back, and says why', async (t) => {
    await shop.apply({ ...bad, replicas: 1 });
    const app = await shop.until(stalled('RolledBack', why));
    const conditions = ['Available', 'Ready', 'Reconciling'].map((type) => conditionOf(app, type).status);
    t.same(conditions, ['True', 'False', 'False']);
    t.equal(app.spec.image, images.demo('v2'), 'the spec is as its user left it');
    t.equal((await shop.pods()).length, 1);
  });

  await story.chapter('scaling, pausing and the same manifest, again and again, do not bring it back', async (t) => {
    const held = await shop.get();
    const edits = [{ replicas: 2 }, { paused: true }, { paused: null }].map((spec) => () => shop.patch(spec));
    for (const edit of [...edits, applyBad, applyBad, applyBad]) {
      await edit();
      await shop.until(stalled('RolledBack', why));
    }
    await shop.space.until('two pods of v1', async () => (await story.readyPods()).v1 === 2);
    t.equal((await shop.pods()).length, 2);
    t.same(timeline.reasonsSince(held), ['RolledBack']);
    t.equal((await shop.revisions()).length, 2);
  });

  await story.chapter('a new Service reaches the pods that serve, and the hold stays', async (t) => {
    await shop.patch({ services: [{ name: 'internal' }] });
    await shop.until(stalled('RolledBack', why));
    t.ok(await shop.space.get(services, 'internal'));
    const page = await shop.space.until('an answer', () => shop.fetch('/', { service: 'internal' }));
    t.equal(page.headers['x-version'], 'v1');
  });

  await story.chapter(
    'with autoRollback off it stalls with the cause, and the next good release goes out',
    async (t) => {
      await shop.release({ image: images.missing, replicas: 1, rolloutConfig: { autoRollback: false } });
      t.equal((await shop.until(stalled('ProgressDeadlineExceeded'))).status.currentVersion, 'v1');
      await shop.until(stalled('ProgressDeadlineExceeded', /cannot pull the image/));
      t.same(traffic.versions, ['v1']);

      await shop.release({ version: 'v3', rolloutConfig: null });
      await shop.until(ready({ version: 'v3' }));
      t.same(await traffic.versionsFromNow(), ['v3']);
    },
  );
  await story.end();
});
