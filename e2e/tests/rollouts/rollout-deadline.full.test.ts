import t from 'tap';
import { condition, images, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { awaitingPromotion, beginStory, canary, deadline, manual, QUICK_PROBE, versionsIn } from './story.ts';

const cluster = await sharedCluster();
const skip = cluster.lacks('pods');

/** A busy node is slow to start sound pods, and to report a crash, for which the operator waits half of this. */
const ROOMY_SECONDS = 60;

function worker(script, readinessProbe) {
  const spec = {
    terminationGracePeriodSeconds: 1,
    containers: [{ name: 'worker', readinessProbe, volumeMounts: [{ name: 'state', mountPath: '/state' }] }],
    volumes: [{ name: 'state', emptyDir: {} }],
  };
  return {
    name: 'worker',
    type: 'Deployment',
    image: images.busybox,
    command: ['sh', '-c', script],
    podTemplate: { spec },
  };
}

t.test('a worker that crashes rolls the whole release back', { skip }, async (t) => {
  const workloads = [worker('sleep 3600')];
  const story = await beginStory(t, cluster, 'nginx', { ...canary([{ weight: 50 }]), workloads });
  const { shop, traffic } = story;
  const mainPods = async () => (await shop.pods('main')).map(({ metadata }) => metadata.name);
  const before = await mainPods();

  await story.chapter('also after the main workload was promoted, and though it is up between crashes', async (t) => {
    // Its first run is never ready: a busy node can report that run's end so late that the release is over.
    const script = '[ -e /state/ran ] && httpd -p 8080 && sleep 8; touch /state/ran; exit 1';
    const probe = { tcpSocket: { port: 8080 }, periodSeconds: 1 };
    const crashing = { ...worker(script, probe), overrides: { minReadySeconds: 3 } };
    await shop.release({ version: 'v2', workloads: [crashing], ...deadline(ROOMY_SECONDS) });
    await shop.until(condition('Reconciling', true, 'CrashLoopBackOff'));
    await traffic.untilVersions('v2');
    await shop.until(stalled('RolledBack', /Deployment shop-worker: the container worker exited with code 1/));
    t.same(await traffic.versionsFromNow(), ['v1']);
    await shop.space.until('one track', async () => (await mainPods()).length === 1);
    t.same(await mainPods(), before, 'the old track was kept for this');
    const scripts = (await shop.pods('worker')).map(({ spec }) => spec.containers[0].command[2]);
    t.same(scripts, ['sleep 3600']);
  });
  await story.end();
});

// The deadline is shortened once the pods are up, since a busy node can take any time to start them.
t.test("the deadline's clock", { skip }, async (t) => {
  const story = await beginStory(t, cluster, 'ingress', { readinessProbe: { ...QUICK_PROBE, failureThreshold: 1 } });
  const { shop, timeline } = story;

  await story.chapter('a manual step that waits twice the deadline is steadily AwaitingPromotion', async (t) => {
    const answers = story.fromNow();
    await shop.release({ version: 'v2', ...canary([manual(0)]) });
    await shop.until(awaitingPromotion(2));
    await shop.patch(deadline(3));
    const waiting = await shop.until(awaitingPromotion(3));
    const end = Date.now() + 6000;
    const { status } = await shop.until('twice the deadline', () => Date.now() > end);
    t.same([status.reason, ...timeline.reasonsSince(waiting)], ['AwaitingPromotion', 'AwaitingPromotion']);
    t.same(versionsIn(answers()), ['v1']);
  });

  await story.chapter('a candidate whose readiness flaps is rolled back, though never down for long', async (t) => {
    const steps = [{ weight: 50, holdSeconds: 600 }];
    await shop.release({ version: 'v3', flapMs: 3000, ...canary(steps, { progressDeadlineSeconds: null }) });
    await shop.until('its share', ({ status }) => status.rollout.weight === 50);
    const from = timeline.deployments.length;
    await shop.space.until('the candidate to go down and come up again', () => {
      const candidate = timeline.deployments
        .slice(from)
        .filter(({ metadata }) => metadata.name === 'shop-deployment-4');
      return candidate
        .map(({ status }) => status.availableReplicas ?? 0)
        .join('')
        .includes('01');
    });
    await shop.patch(deadline(12));
    t.equal((await shop.until(stalled('RolledBack', /no progress in 12s/))).status.currentVersion, 'v1');
  });
  await story.end();
});
