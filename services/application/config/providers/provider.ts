/** The small interface behind which every kind of config centre stands. */
import type { ConfigFormat } from '#shared/api/config.ts';
import type { HttpAnswer, HttpEndpoint } from '#shared/outside/http-endpoint.ts';
import type { MountedSecret } from '#shared/outside/mounted-secret.ts';
import { OutsideError } from '#shared/outside/outside-error.ts';

/** What a key held when it was read. */
export interface Reading {
  /** Undefined if there is no such key. */
  value?: Buffer;
  /** The centre's name for this value, if it has one. Versions are equal or not: they have no order. */
  version?: string;
  /** Set where the centre, and not the user, chose how the value is written. */
  format?: ConfigFormat;
  /** Why a missing value may not mean that the key is gone. */
  doubt?: string;
  /** Where a wait for the next change starts. */
  cursor?: string;
}

export interface News {
  /** A hint, and no proof. */
  changed: boolean;
  cursor?: string;
}

export interface Provider {
  /** Always asks the centre. Given a `known.version`, it may skip the download and give `known.value` back. */
  read: (key: string, known: Reading, signal: AbortSignal) => Promise<Reading>;
  /** One watch or long poll, which sees any change since `known` was read. Left out where the centre has none. */
  waitForChange?: (key: string, known: Reading, signal: AbortSignal) => Promise<News>;
}

export interface Access {
  endpoint: HttpEndpoint;
  secret: MountedSecret;
}

/** Room for the largest content in base64 or escaped. */
export const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

export function unexpected(status: number): OutsideError {
  if (status === 401 || status === 403) return new OutsideError(`it refuses the operator's credentials (${status})`);
  const note = status >= 300 && status < 400 ? ', and redirects are not followed' : '';
  return new OutsideError(`it answers ${status}${note}`);
}

/** The body of a 200. */
export function bodyOf({ status, body }: HttpAnswer): Buffer {
  if (status !== 200) throw unexpected(status);
  return body;
}

export function jsonOf(answer: HttpAnswer): unknown {
  return JSON.parse(bodyOf(answer).toString());
}

export function headerOf({ headers }: HttpAnswer, name: string): string | undefined {
  const value = headers[name];
  return typeof value === 'string' ? value : undefined;
}

/** For a 200 that lacks what the API promises, such as a proxy's own page. It is never taken as an empty value. */
export function malformed(): OutsideError {
  return new OutsideError('its answer cannot be understood');
}

export function pathOf(key: string): string {
  if (key.startsWith('/')) throw new OutsideError("its keys do not start with '/'");
  return key.split('/').map(encodeURIComponent).join('/');
}

/** For centres that name a value by three things. */
export function threeSegments(key: string, shape: string): [string, string, string] {
  const [first, second, third, ...more] = key.split('/');
  if (!first || !second || !third || more.length > 0) throw new OutsideError(`its keys have the form ${shape}`);
  return [first, second, third];
}

export function queryOf(parameters: Record<string, string | undefined>): string {
  return Object.entries(parameters)
    .flatMap(([name, value]) => (value === undefined ? [] : `${name}=${encodeURIComponent(value)}`))
    .join('&');
}

export function isSameValue(one: Reading, other: Reading): boolean {
  return one.value && other.value ? one.value.equals(other.value) : one.value === other.value;
}
