/** The etcd that the shared cluster's operator knows as a config centre. It runs on the node. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Cluster } from '#e2e/cluster/cluster.ts';
import { freePort } from '#e2e/cluster/ports.ts';
import { eventually } from '#e2e/cluster/wait.ts';
import { etcdCommand, etcdctlPath } from './etcd.ts';

const NAME = 'config-centre';
const addressFileOf = ({ plan }: Cluster): string => join(plan.dir, `${NAME}.address`);

/** Gives its address. */
export async function startSharedEtcd(cluster: Cluster): Promise<string> {
  const address = `http://${cluster.nodeAddress}:${await freePort()}`;
  writeFileSync(addressFileOf(cluster), address);
  await cluster.startProgram(NAME, etcdCommand(join(cluster.plan.dir, NAME), address, await freePort()));
  await eventually(NAME, () => putInSharedEtcd(cluster, 'started', 'yes'));
  return address;
}

export function putInSharedEtcd(cluster: Cluster, key: string, input: string): Promise<unknown> {
  const address = readFileSync(addressFileOf(cluster), 'utf8');
  return cluster.exec([etcdctlPath(), `--endpoints=${address}`, 'put', key], { input });
}
