import t from 'tap';
import { condition, ready, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { awaitingPromotion, beginStory, QUICK_PROBE, versionsIn } from './story.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

const podsOf = async (shop, version) =>
  (await shop.pods()).filter(({ spec }) => spec.containers[0].image.endsWith(version));
const uids = (some) => some.map(({ metadata }) => metadata.uid);

t.test('BlueGreen', { skip }, async (t) => {
  const story = await beginStory(t, cluster, 'ingress', {
    replicas: 2,
    readinessProbe: QUICK_PROBE,
    services: [{ name: 'internal' }, { name: 'peers', headless: true }],
    rolloutStrategy: 'BlueGreen',
    rolloutConfig: { autoPromote: false },
  });
  const { shop, traffic } = story;
  await shop.untilAnswering({ service: 'internal' });
  const streams = ['shop-service', 'internal'].map((service) => story.alsoSend(`to ${service}`, { service, rate: 5 }));
  const serving = async () =>
    versionsIn((await Promise.all([traffic, ...streams].map((stream) => stream.sample(10)))).flat());
  const previewed = (version) =>
    shop.space.until(`${version} in the preview`, async () => {
      return (await shop.fetch('/', { service: 'shop-preview' })).headers['x-version'] === version;
    });
  const always = story.fromNow();
  const blue = await shop.pods();

  await story.chapter('a candidate that is not promoted gets no request, through any Service', async (t) => {
    await shop.release({ version: 'v2' });
    t.match((await shop.until(awaitingPromotion(2))).status, { currentVersion: 'v1', rollout: { weight: 0 } });
    await previewed('v2');
    t.same(await story.readyPods(), { v1: 2, v2: 2 });
    await serving();
    t.same(versionsIn(always()), ['v1']);

    const selector = '--selector=kubernetes.io/service-name=peers';
    const output = '--output=jsonpath={.items[*].endpoints[*].targetRef.uid}';
    const { stdout } = await shop.space.kubectl(['get', 'endpointslices', selector, output]);
    t.same(stdout.split(' ').sort(), uids(blue).sort(), 'the headless Service lists the live pods alone');
  });

  await story.chapter('when a new pod turns unready just before promotion, the old pods keep serving', async (t) => {
    const [pod] = await podsOf(shop, 'v2');
    await shop.fetch('/set?ready=false', { pod });
    await shop.until(condition('Reconciling', true, 'WaitingForPods', /shop-deployment-2/));
    await shop.command('promote');
    const { status } = await shop.until('the command to be taken', ({ status }) => status.command?.accepted);
    t.equal(status.reason, 'WaitingForPods');
    await shop.space.settled();
    t.same(await story.readyPods(), { v1: 2, v2: 1 });
    t.same(versionsIn(always()), ['v1']);

    await shop.fetch('/set?ready=true', { pod });
    await shop.until(ready({ version: 'v2' }));
    t.same(await serving(), ['v2']);
  });

  await story.chapter('the old track is kept, and a rollback goes back to its very pods', async (t) => {
    t.same(await story.readyPods(), { v1: 2, v2: 2 });
    await shop.command('rollback', 1);
    t.equal((await shop.until(stalled('RolledBack'))).status.currentVersion, 'v1');
    t.same(await serving(), ['v1']);
    t.same(uids(await podsOf(shop, 'v1')), uids(blue));
    t.same(await story.tracks(), ['shop-deployment']);
  });

  if (process.env.E2E_QUICK) return story.end();

  await story.chapter('neither a candidate that a third version replaces nor an aborted one serves', async (t) => {
    const answers = story.fromNow();
    await shop.release({ version: 'v3' });
    await shop.until(awaitingPromotion(3));
    await shop.release({ version: 'v4' });
    await shop.until(awaitingPromotion(4));
    await previewed('v4');
    await shop.space.until('the pods of v3 to go', async () => !(await story.readyPods()).v3);
    t.same(await story.readyPods(), { v1: 2, v4: 2 });
    await shop.command('abort');
    await shop.until(stalled('RolledBack', /aborted/));
    t.same(await story.tracks(), ['shop-deployment']);
    t.same(versionsIn(answers()), ['v1']);
  });

  await story.chapter('by default it switches by itself, and the old track goes after its delay', async (t) => {
    await shop.release({ version: 'v3', rolloutConfig: { autoPromote: null, scaleDownDelaySeconds: 8 } });
    await shop.until(ready({ version: 'v3' }));
    t.same(await serving(), ['v3']);
    await shop.space.until('the old track to go', async () => (await story.tracks()).join() === 'shop-deployment-5');
  });
  await story.end();
});
