/** Instant queries to the Prometheus that the settings name. */
import { HttpEndpoint } from '#shared/outside/http-endpoint.ts';
import { authorizationOf, MountedSecret } from '#shared/outside/mounted-secret.ts';
import { OutsideError } from '#shared/outside/outside-error.ts';
import type { Allowance } from '../budget/allowance.ts';
import { BYTES } from '../budget/sizes.ts';
import type { Settings } from '../settings.ts';
import { bounded } from './bounded.ts';
import { numberOf, type Series } from './exposition.ts';

type Point = [time: number, value: string];

interface Element {
  metric: Record<string, string>;
  value?: Point;
}

interface Answer {
  status?: string;
  error?: unknown;
  data?: { resultType?: string; result?: unknown };
}

export class PrometheusApi {
  readonly #settings: Settings;
  readonly #secret: MountedSecret;
  #endpoint?: HttpEndpoint;

  constructor(settings: Settings) {
    this.#settings = settings;
    this.#secret = new MountedSecret(settings.secretsPath, settings.prometheus.secretName);
  }

  async query(query: string, allowance: Allowance, signal: AbortSignal): Promise<Series[]> {
    const { prometheus, limits } = this.#settings;
    const authorization = authorizationOf(await this.#secret.read());
    this.#endpoint ??= new HttpEndpoint(prometheus.address, this.#secret);
    const { statusCode: status, body } = await this.#endpoint.open({
      method: 'POST',
      path: '/api/v1/query',
      headers: {
        ...prometheus.headers,
        ...(authorization && { authorization }),
        'content-type': 'application/x-www-form-urlencoded',
      },
      body: new URLSearchParams({ query, timeout: `${limits.timeoutSeconds}s` }).toString(),
      signal,
    });
    const chunks: Uint8Array[] = [];
    for await (const chunk of bounded(body, limits.responseBytes)) {
      await allowance.turnToRead(signal);
      allowance.reserve(chunk.length * BYTES.perByteOfJson);
      chunks.push(chunk);
    }
    await allowance.turnToRead(signal);
    const answer = answerOf(Buffer.concat(chunks));
    if (status !== 200 || answer?.status !== 'success') {
      const words = typeof answer?.error === 'string' ? `: ${answer.error.slice(0, 200)}` : '';
      throw new OutsideError(`it answers ${status}${words || (status === 200 ? ', but not as its API does' : '')}`);
    }
    await allowance.turnToRead(signal);
    return seriesOf(answer, limits.series);
  }

  async close(): Promise<void> {
    await this.#endpoint?.close();
  }
}

function answerOf(body: Buffer): Answer | null {
  try {
    return JSON.parse(body.toString()) as Answer | null;
  } catch {
    return null;
  }
}

function seriesOf({ data: { resultType, result } = {} }: Answer, most: number): Series[] {
  if (resultType !== 'vector' && resultType !== 'scalar') {
    throw new OutsideError('the query gives neither an instant vector nor a scalar');
  }
  const vector = (resultType === 'vector' ? result : [{ metric: {}, value: result }]) as Element[];
  if (vector.length > most) throw new OutsideError(`more than ${most} series match`);
  return vector.map(({ metric, value }) => ({
    name: metric.__name__ ?? '',
    labels: new Map(Object.entries(metric)),
    // A native histogram has no value.
    value: numberOf(value?.[1] ?? '') ?? NaN,
  }));
}
