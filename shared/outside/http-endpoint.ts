/** Keep-alive HTTP to one address that the administrator chose. It follows no redirect. */
import type { Agent, Dispatcher } from 'undici';
import { same } from '#shared/kube/json.ts';
import { type MountedSecret, type TlsFiles, tlsOf } from './mounted-secret.ts';
import { OutsideError } from './outside-error.ts';

export interface HttpCall {
  /** Below the address, already encoded, with its query. */
  path: string;
  method?: 'GET' | 'POST';
  headers?: Record<string, string | undefined>;
  body?: string;
  /** The call's only time limit once it is connected. */
  signal: AbortSignal;
}

export interface HttpAnswer {
  status: number;
  headers: Dispatcher.ResponseData['headers'];
  body: Buffer;
}

export class HttpEndpoint {
  /** The address's own path, with no slash at the end. */
  readonly prefix: string;
  readonly #origin: string;
  readonly #secret: MountedSecret;
  #pool?: { tls: TlsFiles; agent: Agent };

  constructor(address: string, secret: MountedSecret) {
    const url = new URL(address);
    this.prefix = url.pathname.replace(/\/+$/, '');
    this.#origin = url.origin;
    this.#secret = secret;
  }

  /** The whole answer, whatever its status. */
  async send(call: HttpCall, maxBytes: number): Promise<HttpAnswer> {
    const { statusCode: status, headers, body } = await this.open(call);
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of body as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > maxBytes) throw new OutsideError(`its answer is larger than ${maxBytes} bytes`);
      chunks.push(chunk);
    }
    return { status, headers, body: Buffer.concat(chunks) };
  }

  /** The answer as it arrives. The caller must consume its body, or abort the signal. */
  async open({ path, method = 'GET', ...call }: HttpCall): Promise<Dispatcher.ResponseData> {
    const agent = await this.#agentFor(tlsOf(await this.#secret.read()));
    return agent.request({ ...call, origin: this.#origin, path: this.prefix + path, method });
  }

  async close(): Promise<void> {
    await this.#pool?.agent.destroy();
  }

  async #agentFor(tls: TlsFiles): Promise<Agent> {
    const { createAgent } = await import('./agent.ts');
    if (this.#pool && same(this.#pool.tls, tls)) return this.#pool.agent;
    // A rotated certificate needs new connections. What is under way on the old ones may finish.
    this.#pool?.agent.close().catch(() => undefined);
    this.#pool = { tls, agent: createAgent(tls) };
    return this.#pool.agent;
  }
}
