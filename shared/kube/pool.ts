/** Kept-alive HTTP/1.1 connections to one server. HTTP/2 would keep using a dead connection. */
import { Agent as HttpAgent, type ClientRequest, type IncomingMessage, request as httpRequest } from 'node:http';
import { Agent as HttpsAgent } from 'node:https';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { createSecureContext } from 'node:tls';
import { urlToHttpOptions } from 'node:url';
import type { Credentials } from './kubeconfig.ts';

export interface PoolRequest {
  method: string;
  path: string;
  headers: Record<string, string | string[]>;
  body?: string;
  signal?: AbortSignal;
}

export type Body = Readable & { text(): Promise<string> };

export interface PoolAnswer {
  statusCode: number;
  headers: Record<string, string | string[] | undefined>;
  body: Body;
}

export interface Pool {
  /** An aborted request, and the reading of its body, fail with the signal's reason. */
  request(request: PoolRequest): Promise<PoolAnswer>;
  /** What is under way may finish. */
  close(): Promise<void>;
  destroy(): Promise<void>;
}

export interface PoolOptions {
  origin: string;
  tls: Credentials['tls'];
  /** Further requests wait for one of these. Left out: no limit. */
  connections?: number;
  /** Whether a body may fall silent for any length of time, as that of a watch does. */
  streaming: boolean;
}

/** In milliseconds. That for an answer is just past the API server's own limit of a minute. */
export const TIMEOUTS = { connect: 10_000, answer: 65_000, idle: 30_000 };

/** On Node's own client, which the probes' server loads anyway. undici costs each process 15 MiB, and no less CPU. */
export class DirectPool implements Pool {
  readonly #agent: HttpAgent;
  readonly #server: { protocol?: string | null; hostname?: string | null; port?: string | number | null };
  readonly #streaming: boolean;
  readonly #underWay = new Set<ClientRequest>();
  #state: 'open' | 'closing' | 'destroyed' = 'open';

  constructor({ origin, tls, connections, streaming }: PoolOptions) {
    const { protocol, hostname, port } = urlToHttpOptions(new URL(origin));
    const { ca, cert, key, rejectUnauthorized, servername } = tls;
    const options = {
      keepAlive: true,
      keepAliveMsecs: TIMEOUTS.idle,
      timeout: TIMEOUTS.idle,
      maxSockets: connections,
    };
    this.#server = { protocol, hostname, port };
    this.#streaming = streaming;
    if (protocol === 'http:') {
      this.#agent = new HttpAgent(options);
    } else {
      // Given the certificates themselves, the agent would parse them again for each connection.
      const secureContext = createSecureContext({ ca, cert, key });
      const verification = { rejectUnauthorized, ...(servername && { servername }) };
      this.#agent = new HttpsAgent({ ...options, ...verification, secureContext });
    }
  }

  request({ method, path, headers, body, signal }: PoolRequest): Promise<PoolAnswer> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.#state === 'destroyed') throw new Error('the client is closed');
      const request = httpRequest({ ...this.#server, agent: this.#agent, method, path, headers });
      // Node.js states the length by itself for some methods only, and DELETE is not among them.
      if (body !== undefined) request.setHeader('content-length', Buffer.byteLength(body));
      let answer: IncomingMessage | undefined;
      const fail = (error: Error): void => {
        (answer ?? request).destroy(error);
        // A request that still waits for a connection would report its end only when it gets one.
        reject(error);
      };
      const abort = (): void => {
        fail(signal?.reason as Error);
      };
      signal?.addEventListener('abort', abort);
      this.#underWay.add(request);
      request
        .on('socket', (socket) => {
          if (socket.connecting) limitConnecting(socket, this.#server.protocol === 'https:', fail);
        })
        .setTimeout(TIMEOUTS.answer, () => {
          fail(timedOut(`no answer in ${TIMEOUTS.answer / 1000} s`));
        })
        .on('response', (response) => {
          answer = response;
          if (this.#streaming) request.setTimeout(0);
          const text = (): Promise<string> => textOf(response);
          const { statusCode = 0, headers: answerHeaders } = response;
          resolve({ statusCode, headers: answerHeaders, body: Object.assign(response, { text }) });
        })
        .on('error', reject)
        .on('close', () => {
          signal?.removeEventListener('abort', abort);
          this.#underWay.delete(request);
          this.#endIfDrained();
        })
        .end(body);
    });
  }

  close(): Promise<void> {
    if (this.#state === 'open') this.#state = 'closing';
    this.#endIfDrained();
    return Promise.resolve();
  }

  destroy(): Promise<void> {
    this.#state = 'destroyed';
    for (const request of this.#underWay) request.destroy(new Error('the client is closed'));
    this.#agent.destroy();
    return Promise.resolve();
  }

  #endIfDrained(): void {
    if (this.#state === 'closing' && this.#underWay.size === 0) this.#agent.destroy();
  }
}

function limitConnecting(socket: Socket, isSecure: boolean, fail: (error: Error) => void): void {
  const timer = setTimeout(() => {
    fail(timedOut(`no connection in ${TIMEOUTS.connect / 1000} s`));
  }, TIMEOUTS.connect);
  const cancel = (): void => {
    clearTimeout(timer);
  };
  socket.once(isSecure ? 'secureConnect' : 'connect', cancel).once('close', cancel);
}

function timedOut(message: string): Error {
  return Object.assign(new Error(message), { code: 'ETIMEDOUT' });
}

/** By events, which take a fraction of the CPU of the stream's async iterator. */
function textOf(response: IncomingMessage): Promise<string> {
  return new Promise((resolve, reject) => {
    if (response.destroyed) throw response.errored ?? new Error('the connection was closed');
    const chunks: Buffer[] = [];
    response
      .on('data', (chunk: Buffer) => chunks.push(chunk))
      .on('error', reject)
      .on('end', () => {
        resolve(Buffer.concat(chunks).toString());
      });
  });
}
