/** A stand-in for one API version of Nacos, after its documentation and the source of 3.0. */
import { hash } from 'node:crypto';
import { json, type MockAnswer, type MockRequest, MockServer } from './mock-server.ts';
import type { TestCentre } from './test-centre.ts';

const NOT_FOUND = { code: 20004, message: 'resource not found', data: null };

export class MockNacos extends MockServer {
  settings: TestCentre['settings'];
  secret: TestCentre['secret'] = { username: 'operator', password: 'p&ss word=' };
  /** Changing it expires the one that was given out. */
  token = 'first-token';

  constructor(apiVersion: 'v1' | 'v2' | 'v3') {
    super();
    this.settings = { type: 'nacos', address: '', apiVersion };
  }

  protected answer(request: MockRequest): MockAnswer | Promise<MockAnswer> {
    const { apiVersion } = this.settings;
    const route = `${request.method} ${request.url.pathname}`;
    // A 2.x server has the v1 API too, and 3.2 has v3 alone.
    const served = { v1: /\/v1\//, v2: /\/v[12]\//, v3: /\/v3\// }[apiVersion ?? 'v3'];
    if (!served.test(route)) return { status: 404, body: 'No static resource' };
    if (/^POST \/nacos\/(v1\/auth\/users|v3\/auth\/user)\/login$/.test(route)) return this.#logIn(request);
    if (request.headers.authorization !== `Bearer ${this.token}`) return { status: 403, body: 'token expired!' };

    const query = Object.fromEntries(request.url.searchParams);
    const find = (namespace?: string, group?: string): Buffer | undefined =>
      this.values.get(keyOf(namespace, group, query.dataId))?.value;
    switch (route) {
      case 'GET /nacos/v1/cs/configs': {
        const value = find(query.tenant, query.group);
        return value ? { status: 200, body: value } : { status: 404, body: 'config data not exist\n' };
      }
      case 'GET /nacos/v2/cs/config': {
        const value = find(query.namespaceId, query.group);
        return value ? json({ code: 0, message: 'success', data: value.toString() }) : json(NOT_FOUND, 404);
      }
      case 'GET /nacos/v3/client/cs/config': {
        const value = find(query.namespaceId, query.groupName);
        const data = value && { content: value.toString(), md5: hash('md5', value), encryptedDataKey: '' };
        return json(data ? { code: 0, message: 'success', data } : NOT_FOUND);
      }
      case 'POST /nacos/v1/cs/configs/listener':
        return this.#listen(request);
      default:
        return { status: 404 };
    }
  }

  #logIn({ body }: MockRequest): MockAnswer {
    const form = new URLSearchParams(body);
    const isKnown = form.get('username') === this.secret.username && form.get('password') === this.secret.password;
    return isKnown ? json({ accessToken: this.token, tokenTtl: 18000 }) : { status: 403, body: 'user not found!' };
  }

  async #listen({ body, headers }: MockRequest): Promise<MockAnswer> {
    const listening = new URLSearchParams(body).get('Listening-Configs');
    if (!listening?.endsWith('\x01') || !headers['long-pulling-timeout']) return { status: 400 };
    const [dataId, group, md5, tenant] = listening.slice(0, -1).split('\x02');
    const key = keyOf(tenant, group, dataId);
    const value = this.values.get(key)?.value;
    if (md5 === (value ? hash('md5', value) : '')) await this.nextChange(key);
    return { status: 200, body: `${encodeURIComponent([dataId, group, tenant].filter(Boolean).join('\x02'))}%01\n` };
  }
}

function keyOf(namespace = '', group = '', dataId = ''): string {
  return `${namespace === '' ? 'public' : namespace}/${group}/${dataId}`;
}
