/** Constant requests to the demo, and what came of each. Nothing is retried. */
import pLimit from 'p-limit';
import { fetchThrough, InsideAgent } from '../cluster/http.ts';
import { messageOf } from '../cluster/wait.ts';
import type { TestNamespace } from './test-namespace.ts';

export interface TrafficOptions {
  /** Requests a second; 20 by default. */
  rate?: number;
  headers?: Record<string, string>;
  /** On by default through a proxy. Straight to a Service, a connection that is kept stays with its pod. */
  keepAlive?: boolean;
}

export interface Answer {
  sentAt: string;
  /** 0 if there was no answer. */
  status: number;
  /** Set if the demo itself answered. */
  version?: string;
  pod?: string;
  error?: string;
}

const LONGEST_MS = 10 * 60_000;
const MOST_IN_FLIGHT = 200;

const versionsOf = (answers: Answer[]): string[] =>
  [...new Set(answers.flatMap(({ version }) => version ?? []))].sort();

export class Traffic {
  readonly answers: Answer[] = [];
  readonly #space: TestNamespace;
  readonly #url: () => string;
  readonly #headers: Record<string, string> | undefined;
  readonly #agent: InsideAgent;
  readonly #inFlight = new Set<Promise<Answer>>();
  readonly #timer: NodeJS.Timeout;

  /** A function gives the URL of each request, and fails the request by throwing. */
  constructor(space: TestNamespace, url: string | (() => string), { rate = 20, headers, keepAlive }: TrafficOptions) {
    this.#space = space;
    this.#url = typeof url === 'string' ? () => url : url;
    this.#headers = headers;
    this.#agent = new InsideAgent(space.cluster.plan, keepAlive);
    const end = performance.now() + LONGEST_MS;
    this.#timer = setInterval(() => {
      if (performance.now() > end) clearInterval(this.#timer);
      else if (this.#inFlight.size < MOST_IN_FLIGHT) void this.#send();
    }, 1000 / rate);
    space.scope.teardown(() => this.stop());
  }

  /** Every answer so far that was not a 200. */
  get failures(): Answer[] {
    return this.answers.filter(({ status }) => status !== 200);
  }

  /** The failures but for the errors that the demo was tuned to give. */
  get dropped(): Answer[] {
    return this.failures.filter(({ version }) => version === undefined);
  }

  get versions(): string[] {
    return versionsOf(this.answers);
  }

  /** Sends that many more requests now, a few at a time. */
  sample(count: number): Promise<Answer[]> {
    return pLimit(4).map(Array.from({ length: count }), () => this.#send());
  }

  async versionsFromNow(count = 40): Promise<string[]> {
    return versionsOf(await this.sample(count));
  }

  /** The percentage of the next requests that the version answers. */
  async share(version: string, count = 400): Promise<number> {
    return (100 * (await this.sample(count)).filter((answer) => answer.version === version).length) / count;
  }

  /** Waits until exactly these versions answer: a proxy follows the API server with a delay. */
  async untilVersions(...versions: string[]): Promise<void> {
    const wanted = versions.toSorted().join();
    await this.#space.until(
      `answers from ${wanted} alone`,
      async () => (await this.versionsFromNow()).join() === wanted,
    );
  }

  /** Waits for the requests in flight, so that `failures` is complete. */
  async stop(): Promise<this> {
    clearInterval(this.#timer);
    await Promise.all(this.#inFlight);
    this.#agent.destroy();
    return this;
  }

  async #send(): Promise<Answer> {
    const pending = this.#ask();
    this.#inFlight.add(pending);
    const answer = await pending;
    this.#inFlight.delete(pending);
    this.answers.push(answer);
    return answer;
  }

  async #ask(): Promise<Answer> {
    const sentAt = new Date().toISOString();
    try {
      const { status, headers } = await fetchThrough(this.#agent, this.#url(), { headers: this.#headers });
      return { sentAt, status, version: headers['x-version']?.toString(), pod: headers['x-pod']?.toString() };
    } catch (error) {
      return { sentAt, status: 0, error: messageOf(error) };
    }
  }
}
