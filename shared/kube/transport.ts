/** Keep-alive HTTP to the API server: credentials, a bound on the requests in flight, and `Retry-After`. */
import { setTimeout as sleep } from 'node:timers/promises';
import { ApiError } from './errors.ts';
import { same } from './json.ts';
import type { Connection, Credentials } from './kubeconfig.ts';
import { type Body, DirectPool, type Pool, type PoolAnswer, type PoolOptions } from './pool.ts';

export interface CallOptions {
  signal?: AbortSignal;
  /** Runs just before each attempt is sent, and stops it by throwing. */
  guard?: () => void;
}

export interface Call extends CallOptions {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  path: string;
  body?: unknown;
  contentType?: string;
  accept?: string;
  /** A watch: it has a connection of its own, and only its signal ends it. */
  streaming?: boolean;
}

export interface TransportOptions {
  userAgent?: string;
  /** Watches do not count. */
  maxInFlight?: number;
  /** Told of every attempt. The code is undefined where no answer came. */
  onAnswer?: (method: string, code: number | undefined, seconds: number) => void;
}

interface Session {
  credentials: Credentials;
  calls: Pool;
  streams: Pool;
}

/** Reading credentials costs file reads, so a busy client shares one reading for this long. */
const CREDENTIALS_TTL = 5_000;
const MAX_ATTEMPTS = 5;
const MAX_RETRY_AFTER_SECONDS = 60;

export class Transport {
  readonly #connection: Connection;
  readonly #options: TransportOptions;
  readonly #origin: string;
  /** Some proxies, such as Rancher, serve a cluster below a path. */
  readonly #prefix: string;
  #session?: Session;
  #reading?: { session: Promise<Session>; until: number };

  constructor(connection: Connection, options: TransportOptions = {}) {
    const url = new URL(connection.server);
    this.#connection = connection;
    this.#options = options;
    this.#origin = url.origin;
    this.#prefix = url.pathname.replace(/\/$/, '');
  }

  /** Gives the body of a 2xx answer, which the caller must consume, and throws an `ApiError` for any other. */
  async send(call: Call): Promise<Body> {
    for (let attempt = 1; ; attempt++) {
      const { statusCode, headers, body } = await this.#attempt(call);
      if (statusCode < 300) return body;
      const error = ApiError.fromBody(statusCode, await body.text());
      if (statusCode === 401) this.#reading = undefined;
      const seconds = statusCode === 429 || statusCode >= 500 ? Number(headers['retry-after']) : NaN;
      if (!(seconds >= 0) || attempt === MAX_ATTEMPTS) throw error;
      await sleep(Math.min(seconds, MAX_RETRY_AFTER_SECONDS) * 1000, undefined, { signal: call.signal });
    }
  }

  async close(): Promise<void> {
    await Promise.all([this.#session?.calls.destroy(), this.#session?.streams.destroy()]);
  }

  async #attempt(call: Call): Promise<PoolAnswer> {
    const { credentials, calls, streams } = await this.#currentSession();
    const { method, signal, streaming } = call;
    const body = call.body === undefined ? undefined : JSON.stringify(call.body);
    const headers = {
      ...credentials.headers,
      accept: call.accept ?? 'application/json',
      'user-agent': this.#options.userAgent ?? 'application-operator',
      ...(body !== undefined && { 'content-type': call.contentType ?? 'application/json' }),
    };
    call.guard?.();
    const started = performance.now();
    let answer: PoolAnswer | undefined;
    try {
      const path = this.#prefix + call.path;
      answer = await (streaming ? streams : calls).request({ path, method, headers, body, signal });
      return answer;
    } finally {
      this.#options.onAnswer?.(method, answer?.statusCode, (performance.now() - started) / 1000);
    }
  }

  #currentSession(): Promise<Session> {
    const now = performance.now();
    if (!this.#reading || now > this.#reading.until) {
      this.#reading = { session: this.#readSession(), until: now + CREDENTIALS_TTL };
    }
    return this.#reading.session;
  }

  async #readSession(): Promise<Session> {
    const credentials = await this.#connection.credentials();
    const previous = this.#session;
    if (previous && same(tlsAsJson(previous.credentials), tlsAsJson(credentials))) {
      return (this.#session = { ...previous, credentials });
    }
    // A rotated certificate needs new connections. What is under way on the old ones may finish.
    if (previous) void Promise.allSettled([previous.calls.close(), previous.streams.close()]);
    const server = { origin: this.#origin, tls: credentials.tls };
    return (this.#session = {
      credentials,
      calls: await this.#pool({ ...server, connections: this.#options.maxInFlight ?? 32, streaming: false }),
      streams: await this.#pool({ ...server, streaming: true }),
    });
  }

  async #pool(options: PoolOptions): Promise<Pool> {
    const { proxyUrl } = this.#connection;
    if (proxyUrl === undefined) return new DirectPool(options);
    const { proxiedPool } = await import('./proxied-pool.ts');
    return proxiedPool(proxyUrl, options);
  }
}

/** Certificates come as Buffers, which `same` would take apart into a field for each byte. */
function tlsAsJson({ tls }: Credentials): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(tls).map(([name, value]) => [name, Buffer.isBuffer(value) ? value.toString('base64') : value]),
  );
}
