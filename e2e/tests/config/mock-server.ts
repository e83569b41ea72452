/** What the stand-ins for a web server, Nacos and Apollo share: values, long polls, faults and a log of requests. */
import { EventEmitter, once } from 'node:events';
import {
  createServer,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type Server,
  type ServerResponse,
} from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { text } from 'node:stream/consumers';
import { freePort } from '#e2e/cluster/ports.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import type { Certificate } from './certificate.ts';
import type { TestCentre } from './test-centre.ts';

export interface MockRequest {
  method: string;
  /** The path and the query, as sent. */
  target: string;
  url: URL;
  headers: IncomingHttpHeaders;
  body: string;
}

export interface MockAnswer {
  status: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
}

export const json = (body: unknown, status = 200): MockAnswer => ({ status, body: JSON.stringify(body) });

export abstract class MockServer implements TestCentre {
  abstract settings: TestCentre['settings'];
  abstract secret: TestCentre['secret'];
  readonly requests: (MockRequest & { status?: number })[] = [];
  /** Given in place of every answer, or of those for which the function returns something. */
  fault?: MockAnswer | 'hang' | ((request: MockRequest) => MockAnswer | Promise<undefined> | undefined);
  port = 0;
  protected readonly values = new Map<string, { value: Buffer; serial: number }>();
  protected serial = 0;
  readonly #changes = new EventEmitter().setMaxListeners(0);
  #server?: Server;

  async start(t: Scope, tls?: Certificate): Promise<this> {
    const serve = (request: IncomingMessage, response: ServerResponse): void => {
      this.#serve(request, response).catch(() => response.destroy());
    };
    const { 'ca.crt': ca, 'tls.crt': cert, 'tls.key': key } = tls?.files ?? {};
    this.#server = tls ? createSecureServer({ ca, cert, key, requestCert: true }, serve) : createServer(serve);
    this.port = await freePort();
    this.settings.address = `${tls ? 'https' : 'http'}://127.0.0.1:${this.port}${this.settings.address}`;
    Object.assign(this.secret, tls?.files);
    t.teardown(() => {
      this.down();
    });
    await this.up();
    return this;
  }

  async up(): Promise<void> {
    if (this.#server) await once(this.#server.listen(this.port, '127.0.0.1'), 'listening');
  }

  down(): void {
    this.#server?.close().closeAllConnections();
  }

  put(key: string, value: string | Buffer): void {
    this.values.set(key, { value: Buffer.from(value), serial: ++this.serial });
    this.#changes.emit(key);
  }

  remove(key: string): void {
    this.values.delete(key);
    this.serial++;
    this.#changes.emit(key);
  }

  protected abstract answer(request: MockRequest): MockAnswer | Promise<MockAnswer>;

  protected async nextChange(key: string): Promise<void> {
    await once(this.#changes, key);
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method = '', url: target = '', headers } = incoming;
    const url = new URL(target, 'http://mock');
    const request: (typeof this.requests)[number] = { method, target, url, headers, body: await text(incoming) };
    this.requests.push(request);
    const fault = typeof this.fault === 'function' ? await this.fault(request) : this.fault;
    if (fault === 'hang') return;
    const answer = fault ?? (await this.answer(request));
    request.status = answer.status;
    response.writeHead(answer.status, answer.headers).end(answer.body);
  }
}
