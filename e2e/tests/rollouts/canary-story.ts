/** A canary under traffic: stepped, promoted, aborted, replaced and rolled back. */
import type { Test } from 'tap';
import { ready, stalled, type TestCluster } from '#e2e/harness/index.ts';
import type { Pod } from '#e2e/harness/pod.ts';
import type { Via } from '#e2e/harness/spec.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import type { Resource } from '#shared/kube/resources.ts';
import { awaitingPromotion, beginStory, canary, manual, type Story, versionsIn } from './story.ts';

/** Each step has a header of its own, which shows when the proxy has that step's weight too. */
const marked = (weight: number): object => ({ ...manual(weight), header: { name: 'x-step', value: `at-${weight}` } });

async function untilProxyHas({ shop }: Story, weight: number, version: string): Promise<void> {
  const headers = { 'x-step': `at-${weight}` };
  await shop.space.until(`the header of weight ${weight} to lead to ${version}`, async () => {
    const pages = await Promise.all(Array.from({ length: 30 }, () => shop.fetch('/', { headers })));
    return pages.every((page) => page.headers['x-version'] === version);
  });
}

export async function checkShare(t: Test, story: Story, version: string, weight: number): Promise<void> {
  const share = await story.share(version);
  t.ok(Math.abs(share - weight) <= 3, `${version} answers ${share}% at weight ${weight}`);
}

/** Goes on from revision 2, with v2, being live. */
export async function undoReleases(story: Story, firstWeight: number): Promise<void> {
  const { shop, traffic } = story;

  await story.chapter('an abort at 50% takes the traffic off first, then the pods', async (t) => {
    await shop.release({ version: 'v3', ...canary([manual(50)]) });
    await shop.until(awaitingPromotion(3));
    await traffic.untilVersions('v2', 'v3');
    await shop.command('abort');
    const { status } = await shop.until(stalled('RolledBack', /revision 3 was rolled back to 2: it was aborted/));
    t.match(status, { currentVersion: 'v2', rollout: { revision: 3, state: 'RolledBack' } });
    t.same(await traffic.versionsFromNow(), ['v2']);
    t.same(await story.tracks(), ['shop-deployment-2']);
  });

  await story.chapter('a third version at 75% starts over, once traffic is back', async (t) => {
    await shop.release({ version: 'v4', ...canary([manual(firstWeight), manual(75)]) });
    await shop.until(awaitingPromotion(4));
    await shop.command('promote');
    await shop.until(awaitingPromotion(4, 2));
    await traffic.untilVersions('v2', 'v4');

    const answers = story.fromNow();
    await shop.release({ version: 'v3', latencyMs: 1 });
    t.match((await shop.until(awaitingPromotion(5))).status, {
      currentVersion: 'v2',
      rollout: { weight: firstWeight },
    });
    await traffic.untilVersions('v2', 'v3');
    const third = answers().find(({ version }) => version === 'v3');
    if (!third) throw new Error('No request since the release was answered by v3.');
    t.same(versionsIn(answers().filter(({ sentAt }) => sentAt >= third.sentAt)), ['v2', 'v3']);
    t.same(await story.tracks(), ['shop-deployment-2', 'shop-deployment-5']);
  });

  await story.chapter('a rollback in mid-rollout runs the old revision, with no steps', async (t) => {
    await shop.command('rollback', 1);
    const { status } = await shop.until(stalled('RolledBack', /a rollback to 1 was asked for/));
    t.match(status, { currentRevision: 1, currentVersion: 'v1' });
    t.same(await traffic.versionsFromNow(), ['v1']);
    // The garbage collector removes the pods some time after their Deployment.
    await shop.space.until('pods of v1 alone', async () => Object.keys(await story.readyPods()).join() === 'v1');
  });
  await story.end();
}

type Splitter = KubeObject & { spec: object };

interface Router {
  via: Via;
  /** The Kind and the name of the object that holds the weights. */
  kind: Resource;
  splitter: string;
}

/** For a router that splits requests by weight, whatever the number of pods. */
export async function tellWeightedCanary(
  t: Test,
  cluster: TestCluster,
  { via, kind, splitter }: Router,
): Promise<void> {
  const story = await beginStory(t, cluster, via, { replicas: 2, ...canary([0, 20, 75].map(marked)) });
  const { shop, traffic } = story;
  const { space } = shop;
  const toService = story.alsoSend('to the Service', { service: 'shop-service', rate: 5 });
  const stepTo = async (t: Test, step: number, weight: number): Promise<void> => {
    if (step > 1) await shop.command('promote');
    t.match((await shop.until(awaitingPromotion(2, step))).status?.rollout, { steps: 3, weight });
    await untilProxyHas(story, weight, 'v2');
    await checkShare(t, story, 'v2', weight);
  };

  await story.chapter('at weight 0 only requests with the header reach the candidate', async (t) => {
    await shop.release({ version: 'v2' });
    await stepTo(t, 1, 0);
    t.same(traffic.versions, ['v1']);
    t.equal((await shop.fetch('/', { headers: { 'x-step': 'at-00' } })).headers['x-version'], 'v1');
  });

  await story.chapter("another controller's annotation stays at 20%, with the weight and no write", async (t) => {
    await stepTo(t, 2, 20);
    await space.settled();
    const writes = cluster.recordWrites(space.namespace);
    const annotated = await space.patch<Splitter>(kind, splitter, {
      metadata: { annotations: { 'dns.test/seen': 'yes' } },
    });
    await space.settled();
    t.same(
      writes().filter(({ resource }) => !resource.startsWith('cachemetrics')),
      [],
    );
    t.same((await space.get<Splitter>(kind, splitter))?.spec, annotated.spec);
    await checkShare(t, story, 'v2', 20);
    t.same(await story.readyPods(), { v1: 2, v2: 1 });
  });

  await story.chapter('promotion leaves the pods that were tested, and nothing of the rollout', async (t) => {
    await stepTo(t, 3, 75);
    t.equal((await space.get(kind, splitter))?.metadata.annotations?.['dns.test/seen'], 'yes');
    t.same(toService.versions, ['v1'], "the app's Service has given the candidate nothing");
    const tested = (await shop.pods()).filter(({ spec }) => spec.containers[0]?.image.endsWith('v2'));

    await shop.command('promote');
    await shop.until(ready({ version: 'v2' }));
    const uids = (pods: Pod[]): unknown[] => pods.map(({ metadata }) => metadata.uid);
    t.same([await traffic.versionsFromNow(), await toService.versionsFromNow(10)], [['v2'], ['v2']]);
    await space.until('one track', async () => (await shop.pods()).length === 2);
    t.same(uids(await shop.pods()), uids(tested));
    t.notMatch((await space.kubectl(['get', `services,${kind.plural}`, '--output=yaml'])).stdout, /shop-preview/);
  });

  await undoReleases(story, 20);
}
