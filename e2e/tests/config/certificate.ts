import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '#e2e/cluster/run.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import { scratchFolder } from './program.ts';

export interface Certificate {
  certFile: string;
  keyFile: string;
  /** As a Secret holds it. */
  files: { 'ca.crt': string; 'tls.crt': string; 'tls.key': string };
}

/** Self-signed, for 127.0.0.1. It serves as the authority, the server's and the client's. */
export async function makeCertificate(t: Scope): Promise<Certificate> {
  const folder = scratchFolder(t);
  const [certFile, keyFile] = [join(folder, 'tls.crt'), join(folder, 'tls.key')];
  const key = ['-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-keyout', keyFile];
  // With users turned on, etcd's gateway refuses a client certificate that has a common name.
  const names = ['-subj', '/O=test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  await run(['openssl', 'req', '-x509', '-days', '2', ...key, ...names, '-out', certFile]);
  const cert = readFileSync(certFile, 'utf8');
  return { certFile, keyFile, files: { 'ca.crt': cert, 'tls.crt': cert, 'tls.key': readFileSync(keyFile, 'utf8') } };
}
