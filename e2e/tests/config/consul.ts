/** A real Consul, behind TLS and ACLs. */
import { join } from 'node:path';
import { freePort } from '#e2e/cluster/ports.ts';
import { run } from '#e2e/cluster/run.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import type { Certificate } from './certificate.ts';
import { Program, scratchFolder, writeFiles } from './program.ts';
import type { TestCentre } from './test-centre.ts';

export async function startConsul(t: Scope, { certFile, keyFile, files }: Certificate): Promise<TestCentre> {
  const [https, server, gossip] = [await freePort(), await freePort(), await freePort()];
  const address = `https://127.0.0.1:${https}`;
  const token = 'consul-token';
  const settings = {
    bind_addr: '127.0.0.1',
    ports: { https, server, serf_lan: gossip, serf_wan: -1, http: -1, dns: -1, grpc: -1 },
    disable_update_check: true,
    connect: { enabled: false },
    ca_file: certFile,
    cert_file: certFile,
    key_file: keyFile,
    acl: { enabled: true, default_policy: 'deny', tokens: { master: token } },
  };
  const folder = scratchFolder(t);
  writeFiles(folder, { 'consul.json': JSON.stringify(settings) });
  const env = { CONSUL_HTTP_ADDR: address, CONSUL_CACERT: certFile, CONSUL_HTTP_TOKEN: token };
  const kv = (...args: string[]): Promise<unknown> => run(['consul', 'kv', ...args], { env });
  const command = ['consul', 'agent', '-dev', `-config-file=${join(folder, 'consul.json')}`];
  await new Program(t, command, () => kv('put', 'started')).start();
  return {
    settings: { type: 'consul', address },
    secret: { 'ca.crt': files['ca.crt'], token },
    put: (key, value) => kv('put', key, value.toString()),
    remove: (key) => kv('delete', key),
  };
}
