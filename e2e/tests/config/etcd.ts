/** A real etcd, driven by etcdctl. */
import { dirname, join } from 'node:path';
import { freePort } from '#e2e/cluster/ports.ts';
import { programPath } from '#e2e/cluster/programs.js';
import { run } from '#e2e/cluster/run.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import type { Certificate } from './certificate.ts';
import { Program, scratchFolder } from './program.ts';
import type { TestCentre } from './test-centre.ts';

export interface TestEtcd extends TestCentre {
  program: Program;
  control(...args: string[]): Promise<string>;
}

export const etcdctlPath = (): string => join(dirname(programPath('etcd')), 'etcdctl');

export function etcdCommand(folder: string, clientUrl: string, peerPort: number): string[] {
  const peerUrl = `http://127.0.0.1:${peerPort}`;
  return [
    'etcd',
    `--data-dir=${folder}`,
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
    '--heartbeat-interval=20',
    '--election-timeout=200',
    '--bcrypt-cost=4',
  ];
}

/** With a certificate it also asks for a client's, and for a user who may read `apps/` and nothing else. */
export async function startEtcd(t: Scope, tls?: Certificate): Promise<TestEtcd> {
  const address = `${tls ? 'https' : 'http'}://127.0.0.1:${await freePort()}`;
  const command = etcdCommand(scratchFolder(t), address, await freePort());
  const flags = [`--endpoints=${address}`];
  if (tls) {
    const { certFile, keyFile } = tls;
    command.push(`--cert-file=${certFile}`, `--key-file=${keyFile}`, `--trusted-ca-file=${certFile}`);
    command.push('--client-cert-auth');
    flags.push(`--cacert=${certFile}`, `--cert=${certFile}`, `--key=${keyFile}`);
  }
  const control = async (...args: string[]): Promise<string> => (await run([etcdctlPath(), ...flags, ...args])).stdout;
  const program = new Program(t, command, () => control('get', 'any', '--write-out=json', '--dial-timeout=300ms'));
  await program.start();
  if (tls) {
    await control('user', 'add', 'root:root-password');
    await control('user', 'grant-role', 'root', 'root');
    await control('user', 'add', 'operator:etcd-password');
    await control('role', 'add', 'reader');
    await control('role', 'grant-permission', 'reader', '--prefix', 'read', 'apps/');
    await control('user', 'grant-role', 'operator', 'reader');
    await control('auth', 'enable');
    flags.push('--user=root:root-password');
  }
  return {
    settings: { type: 'etcd', address },
    secret: tls ? { ...tls.files, username: 'operator', password: 'etcd-password\n' } : {},
    program,
    control,
    put: (key, value) => control('put', '--', key, value.toString()),
    remove: (key) => control('del', key),
  };
}
