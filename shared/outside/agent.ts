/** undici is large, and many installations talk to nothing outside, so the first request loads this file. */
import { Agent } from 'undici';
import type { TlsFiles } from './mounted-secret.ts';

export function createAgent(tls: TlsFiles): Agent {
  return new Agent({ connect: tls, allowH2: false, headersTimeout: 0, bodyTimeout: 0 });
}
