/** Serves files below /config, with ETags, to callers that have its token. */
import { type MockAnswer, type MockRequest, MockServer } from './mock-server.ts';
import type { TestCentre } from './test-centre.ts';

export class WebServer extends MockServer {
  settings: TestCentre['settings'] = { type: 'http', address: '/config' };
  secret: TestCentre['secret'] = { token: 'web-token' };
  authorization = 'Bearer web-token';

  /** The requests for one key so far. */
  readsOf(key: string): typeof this.requests {
    return this.requests.filter(({ url }) => decodeURIComponent(url.pathname) === `/config/${key}`);
  }

  protected answer({ url, headers }: MockRequest): MockAnswer {
    if (headers.authorization !== this.authorization) return { status: 401 };
    const found = this.values.get(decodeURIComponent(url.pathname).replace(/^\/config\//, ''));
    if (!found) return { status: 404 };
    const etag = `"${found.serial}"`;
    return headers['if-none-match'] === etag ? { status: 304 } : { status: 200, headers: { etag }, body: found.value };
  }
}
