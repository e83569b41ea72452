/** A real Valkey, with a password. */
import { dirname, join } from 'node:path';
import { freePort } from '#e2e/cluster/ports.ts';
import { programPath } from '#e2e/cluster/programs.js';
import { run } from '#e2e/cluster/run.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import type { Certificate } from './certificate.ts';
import { Program } from './program.ts';

export interface TestValkey {
  url: string;
  secret: Record<string, string>;
  program: Program;
  command(...words: string[]): Promise<string>;
}

const PASSWORD = 'valkey-password';

export async function startValkey(t: Scope, tls?: Certificate): Promise<TestValkey> {
  const port = String(await freePort());
  const server = ['valkey-server', '--bind', '127.0.0.1', '--save', '', '--requirepass', PASSWORD];
  const client = [join(dirname(programPath('valkey-server')), 'valkey-cli'), '-p', port, '-a', PASSWORD];
  if (tls) {
    const { certFile, keyFile } = tls;
    server.push('--tls-port', port, '--tls-cert-file', certFile, '--tls-key-file', keyFile);
    server.push('--tls-ca-cert-file', certFile);
    client.push('--tls', '--cacert', certFile, '--cert', certFile, '--key', keyFile);
  }
  const command = async (...words: string[]): Promise<string> => (await run([...client, ...words])).stdout.trim();
  const program = new Program(
    t,
    [...server, '--port', tls ? '0' : port],
    async () => (await command('PING')) === 'PONG',
  );
  await program.start();
  const url = `${tls ? 'rediss' : 'redis'}://127.0.0.1:${port}`;
  return { url, secret: { password: PASSWORD, ...tls?.files }, program, command };
}
