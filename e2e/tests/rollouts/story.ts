/** One app that is released again and again under constant traffic. */
import type { Test } from 'tap';
import type { Spec, Via } from '#e2e/harness/spec.ts';
import type { Expectation } from '#e2e/harness/expectations.ts';
import { atStep, demoApp, type App, type TestCluster, type Traffic } from '#e2e/harness/index.ts';
import { isReady } from '#e2e/harness/pod.ts';
import type { Answer } from '#e2e/harness/traffic.ts';
import { Label, MAIN } from '#shared/api/names.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import { deployments, pods } from '#shared/kube/resources.ts';
import { Timeline } from './timeline.ts';

/** `/set?ready=false` takes a pod out within a second. */
export const QUICK_PROBE = { httpGet: { path: '/ready', port: 8080 }, periodSeconds: 1, timeoutSeconds: 20 };

export function canary(steps: object[], rolloutConfig: object = {}): Spec {
  return { rolloutStrategy: 'Canary', rolloutConfig: { steps, ...rolloutConfig } };
}

export const manual = (weight: number): object => ({ weight, manual: true });

export const deadline = (progressDeadlineSeconds: number): Spec => ({ rolloutConfig: { progressDeadlineSeconds } });

export function awaitingPromotion(revision: number, step = 1): Expectation {
  const { what, isMet } = atStep(step, 'AwaitingPromotion');
  return {
    what: `revision ${revision} at ${what}`,
    isMet: (app) => app.status?.rollout?.revision === revision && isMet(app),
  };
}

export function versionsIn(answers: Answer[]): string[] {
  return [...new Set(answers.flatMap(({ version }) => version ?? []))].sort();
}

export class Story {
  readonly shop: App;
  readonly timeline: Timeline;
  /** Through the proxy. */
  readonly traffic: Traffic;
  readonly #t: Test;
  readonly #streams = new Map<string, Traffic>();

  constructor(t: Test, shop: App, timeline: Timeline) {
    this.#t = t;
    this.shop = shop;
    this.timeline = timeline;
    this.traffic = this.alsoSend('through the proxy');
  }

  /** More traffic, none of which may fail either. */
  alsoSend(name: string, options?: Parameters<App['startTraffic']>[0]): Traffic {
    const traffic = this.shop.startTraffic(options);
    this.#streams.set(name, traffic);
    return traffic;
  }

  /** A subtest, which also fails if any request has. */
  async chapter(name: string, tell: (t: Test) => Promise<void>): Promise<void> {
    // Each chapter starts where the last one ended.
    if (!this.#t.passing()) return;
    await this.#t.test(name, async (t) => {
      await tell(t);
      const failures = [...this.#streams].flatMap(([stream, { failures }]) =>
        failures.map((one) => `${stream}: ${JSON.stringify(one)}`),
      );
      t.same([...failures.slice(0, 10), ...this.timeline.faults], [], 'no request failed, and none could have');
    });
  }

  /** The answers, in every stream, to the requests that are sent from now on. */
  fromNow(): () => Answer[] {
    const start = new Date().toISOString();
    return () => [...this.#streams.values()].flatMap(({ answers }) => answers.filter(({ sentAt }) => sentAt > start));
  }

  /** Counts the steady requests too: a proxy takes turns, and leaving some out would add chance. */
  async share(version: string, count = 500): Promise<number> {
    const start = this.traffic.answers.length;
    await this.traffic.sample(count);
    const answers = this.traffic.answers.slice(start);
    return Math.round((1000 * answers.filter((one) => one.version === version).length) / answers.length) / 10;
  }

  /** How many ready pods the main workload has of each version. */
  async readyPods(): Promise<Record<string, number>> {
    const counts: Record<string, number> = {};
    for (const { spec } of (await this.shop.pods(MAIN)).filter(isReady)) {
      const version = spec.containers[0]?.image.replace(/.*:/, '') ?? '';
      counts[version] = (counts[version] ?? 0) + 1;
    }
    return counts;
  }

  async tracks(): Promise<string[]> {
    const all = await this.shop.space.list(deployments, `${Label.component}=${MAIN}`);
    return all.map(({ metadata }) => metadata.name);
  }

  /** Pods that are told to stop could still fail a request, so the traffic outlasts them. */
  async end(): Promise<void> {
    const { space } = this.shop;
    if (!this.#t.passing()) return;
    const trackOf = ({ metadata }: KubeObject): string | undefined => metadata.labels?.[Label.track];
    await space.until('the old pods to end', async () => {
      // A deleted Deployment's pods are told to stop only once the garbage collector gets to them.
      const tracks = new Set([undefined, ...(await space.list(deployments)).map(trackOf)]);
      return (await space.list(pods)).every((pod) => !pod.metadata.deletionTimestamp && tracks.has(trackOf(pod)));
    });
    for (const [name, traffic] of this.#streams) {
      const { failures, answers } = await traffic.stop();
      this.#t.same(failures.slice(0, 10), [], `none of ${answers.length} requests ${name} failed`);
    }
  }
}

export async function beginStory(t: Test, cluster: TestCluster, via: Via, fields: Spec): Promise<Story> {
  const space = await cluster.space(t);
  const timeline = new Timeline(space);
  const shop = await space.deploy(demoApp(fields), { via });
  await shop.untilAnswering({ service: 'shop-service' });
  return new Story(t, shop, timeline);
}
