/** For tests that change config, and ask real pods what they got. */
import { type App, atStep, type Space } from '#e2e/harness/index.ts';
import { isReady } from '#e2e/harness/pod.ts';
import { pods } from '#shared/kube/resources.ts';
import { putInSharedEtcd } from './shared-etcd.ts';

export const CANARY = {
  rolloutStrategy: 'Canary',
  rolloutConfig: { drainSeconds: 1, steps: [{ weight: 50, manual: true }] },
};
export const waiting = atStep(1, 'AwaitingPromotion');

/** Waits until the app's pods are all ready and give these answers, in any order. */
export function untilPodsAnswer(app: App, path: string, expected: string[]): Promise<boolean> {
  return app.space.until(`the pods to answer ${path} with ${expected.join()}`, async () => {
    const running = await app.pods('main');
    if (!running.every(isReady)) return false;
    const answers = await Promise.all(running.map(async (pod) => (await app.fetch(path, { pod })).body));
    if (answers.sort().join() !== expected.toSorted().join()) throw new Error(`They answer ${answers.join()}.`);
    return true;
  });
}

export async function replacePods(app: App): Promise<void> {
  for (const pod of await app.pods('main')) await app.space.delete(pods, pod.metadata.name);
}

interface Key {
  key: string;
  put: (content: string) => Promise<unknown>;
  /** The `config` of an app that reads the key. */
  config: object[];
}

export async function keyInEtcd(space: Space, provider: string, content: string): Promise<Key> {
  const key = `apps/${space.namespace}/shop.env`;
  const put = (text: string): Promise<unknown> => putInSharedEtcd(space.cluster, key, text);
  await put(content);
  return { key, put, config: [{ name: 'settings', source: { provider, key } }] };
}
