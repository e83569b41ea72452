/** A stand-in for Apollo's config service, after its documentation and source. */
import { createHmac } from 'node:crypto';
import { json, type MockAnswer, type MockRequest, MockServer } from './mock-server.ts';
import type { TestCentre } from './test-centre.ts';

const ACCESS_KEY = 'apollo-access-key';

/** For a namespace of properties, `put` takes them as a JSON object. */
export class MockApollo extends MockServer {
  settings: TestCentre['settings'] = { type: 'apollo', address: '' };
  secret: TestCentre['secret'] = { accessKey: ACCESS_KEY };
  incrementalSync = false;
  readonly #notificationIds = new Map<string, number>();

  override put(key: string, value: string | Buffer): void {
    this.#notificationIds.set(key, this.serial + 1);
    super.put(key, value);
  }

  override remove(key: string): void {
    this.#notificationIds.set(key, this.serial + 1);
    super.remove(key);
  }

  protected answer({ target, url, headers }: MockRequest): MockAnswer | Promise<MockAnswer> {
    const query = Object.fromEntries(url.searchParams);
    const key = /^\/configs\/(.*)/.exec(decodeURIComponent(url.pathname))?.[1];
    const appId = key?.split('/')[0] ?? query.appId ?? '';
    const timestamp = String(headers.timestamp);
    const signature = createHmac('sha1', ACCESS_KEY).update(`${timestamp}\n${target}`).digest('base64');
    const isRecent = Math.abs(Date.now() - Number(timestamp)) < 60_000;
    if (!isRecent || headers.authorization !== `Apollo ${appId}:${signature}`) return { status: 401 };
    if (key !== undefined) return this.#release(key, query.releaseKey);
    if (url.pathname !== '/notifications/v2') return { status: 404 };
    return this.#notify(`${appId}/${query.cluster ?? ''}`, query.notifications ?? '');
  }

  #release(key: string, clientsKey = '-1'): MockAnswer {
    const found = this.values.get(key);
    if (!found) return { status: 404 };
    const releaseKey = `release-${found.serial}`;
    if (clientsKey === releaseKey) return { status: 304 };
    if (this.incrementalSync && clientsKey !== '-1') {
      return json({ releaseKey, configSyncType: 'IncrementalSync', configurationChanges: [] });
    }
    const content = found.value.toString();
    const isDocument = /\.(json|ya?ml|xml|txt)$/.test(key);
    return json({ releaseKey, configurations: isDocument ? { content } : (JSON.parse(content) as unknown) });
  }

  async #notify(place: string, notifications: string): Promise<MockAnswer> {
    const [{ namespaceName, notificationId }] = JSON.parse(notifications) as [
      { namespaceName: string; notificationId: number },
    ];
    const key = `${place}/${namespaceName}`;
    if ((this.#notificationIds.get(key) ?? -1) <= notificationId) await this.nextChange(key);
    const latest = this.#notificationIds.get(key);
    return json([
      { namespaceName, notificationId: latest, messages: { details: { [key.replaceAll('/', '+')]: latest } } },
    ]);
  }
}
