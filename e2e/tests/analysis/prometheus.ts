/** A real Prometheus on the node, behind a password. It scrapes only the pods that ask for it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { eventually, programPath, type TestCluster } from '#e2e/harness/index.ts';

export const PROMETHEUS = 'analysis-prometheus';
export const LOGIN = { username: 'operator', password: 'prometheus-test-password' };
const PASSWORD_BCRYPT = '$2b$04$SDsrGa3SLhOZ5M0UgIkgiOfWHwFw2pqlykM/MD6IC9yObza5WVRQS';
/** The node has a network of its own, so the port is free. */
const PORT = 19_090;

/** The `podTemplate` of an app that Prometheus is to scrape. */
export const SCRAPED = { metadata: { labels: { scraped: 'true' } } };

/** Returns its URL. */
export async function startPrometheus(cluster: TestCluster): Promise<string> {
  const write = (name: string, content: object): string => {
    const file = join(cluster.plan.dir, `${PROMETHEUS}-${name}.yaml`);
    writeFileSync(file, JSON.stringify(content));
    return file;
  };
  const selectors = [{ role: 'pod', label: 'scraped=true', field: 'status.phase=Running' }];
  const job = {
    job_name: 'pods',
    kubernetes_sd_configs: [{ role: 'pod', kubeconfig_file: cluster.kubeconfig, selectors }],
    relabel_configs: [
      { source_labels: ['__meta_kubernetes_namespace'], target_label: 'namespace' },
      { source_labels: ['__meta_kubernetes_pod_name'], target_label: 'pod' },
    ],
  };
  await cluster.startProgram(PROMETHEUS, [
    programPath('prometheus'),
    `--config.file=${write('config', { global: { scrape_interval: '1s' }, scrape_configs: [job] })}`,
    `--web.config.file=${write('web', { basic_auth_users: { [LOGIN.username]: PASSWORD_BCRYPT } })}`,
    `--web.listen-address=${cluster.nodeAddress}:${PORT}`,
    `--storage.tsdb.path=${join(cluster.plan.dir, PROMETHEUS)}`,
  ]);
  await eventually('Prometheus', () => ask(cluster, 'vector(1)'), { explain: () => cluster.programLog(PROMETHEUS) });
  return urlOf(cluster);
}

const urlOf = (cluster: TestCluster): string => `http://${cluster.nodeAddress}:${PORT}`;

/** Prometheus's own answer to a query that gives one number. */
export async function ask(cluster: TestCluster, query: string): Promise<number> {
  const authorization = `Basic ${btoa(`${LOGIN.username}:${LOGIN.password}`)}`;
  const url = `${urlOf(cluster)}/api/v1/query?query=${encodeURIComponent(`scalar(${query})`)}`;
  const { body } = await cluster.fetch(url, { headers: { authorization } });
  return Number((JSON.parse(body) as { data: { result: [number, string] } }).data.result[1]);
}
