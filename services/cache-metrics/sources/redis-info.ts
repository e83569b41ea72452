/**
 * Asks a Redis or Valkey pod for INFO. The pod is a tenant's, and a general client would build whatever it answers, such
 * as arrays nested without end. This reads only the three replies that can come: OK, an error and one string.
 */
import type { Duplex } from 'node:stream';
import type { SecretFiles } from '#shared/outside/mounted-secret.ts';
import { OutsideError } from '#shared/outside/outside-error.ts';

const REFUSALS: Record<string, string> = {
  NOAUTH: "it wants a password: add one to the cache-metrics chart's redis.credentials",
  WRONGPASS: "it refuses the password from the cache-metrics chart's redis.credentials",
  NOPERM: 'its user may not run INFO',
  DENIED: 'it is in protected mode',
};

const NOT_REDIS = 'its answer cannot be understood';

/** A server that has no password says that AUTH is an error, and answers INFO all the same. */
const LOGIN_REPLY = /^(?:\+OK|-ERR [^\r]*)\r\n/;
/** The length of INFO's text, or an error's first word. */
const INFO_REPLY = /^(?:\$(\d+)|-([A-Z]+)[^\r]*)\r\n/;
const LONGEST_HEAD = 4096;

export interface InfoCall {
  credentials?: SecretFiles;
  /** Told the size of the text before it is read. It throws to refuse it. */
  admit(bytes: number): void;
}

export async function askForInfo(connection: Duplex, call: InfoCall): Promise<string> {
  const login = loginOf(call.credentials);
  connection.write(login + commandOf(['INFO']));
  let text = '';
  let end: number | undefined;
  for await (const chunk of connection as AsyncIterable<Buffer>) {
    // One character for each byte, since the length counts bytes.
    text += chunk.toString('latin1');
    end ??= endOfInfo(text.slice(0, LONGEST_HEAD), login !== '', call);
    if (end !== undefined && text.length >= end) return text;
  }
  throw new OutsideError('it closed the connection');
}

/** Undefined until enough has come to tell. */
function endOfInfo(head: string, sentLogin: boolean, call: InfoCall): number | undefined {
  const start = sentLogin ? (LOGIN_REPLY.exec(head)?.[0].length ?? 0) : 0;
  const [reply, length, errorCode = ''] = INFO_REPLY.exec(head.slice(start)) ?? [];
  if (reply === undefined) {
    if (head.length === LONGEST_HEAD || head.includes('\r\n', start)) throw new OutsideError(NOT_REDIS);
    return undefined;
  }
  if (length === undefined) throw new OutsideError(REFUSALS[errorCode] ?? NOT_REDIS);
  call.admit(Number(length));
  return start + reply.length + Number(length);
}

function loginOf(credentials: SecretFiles | undefined): string {
  const username = credentials?.get('username');
  const password = credentials?.get('password');
  if (username !== undefined) return commandOf(['AUTH', username, password ?? '']);
  return password === undefined ? '' : commandOf(['AUTH', password]);
}

function commandOf(words: readonly string[]): string {
  return `*${words.length}\r\n${words.map((word) => `$${Buffer.byteLength(word)}\r\n${word}\r\n`).join('')}`;
}
