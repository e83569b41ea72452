/** A real Prometheus on the node, with the manual's scrape config and the charts' alert rules. */
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { OPERATOR_NAMESPACE, ROOT, SERVICES } from '#e2e/cluster/plan.ts';
import { freePort } from '#e2e/cluster/ports.ts';
import { eventually } from '#e2e/cluster/wait.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import type { TestCluster } from '#e2e/harness/test-cluster.ts';

/** Asks /api/v1/<path>, and returns the answer's `data`. */
export type Prometheus = (path: string, parameters?: Record<string, string>) => Promise<unknown>;

function scrapeConfigs(kubeconfig: string): object[] {
  const manual = readFileSync(join(ROOT, 'docs/observability.md'), 'utf8');
  const [text = ''] = /^scrape_configs:[^`]+/m.exec(manual) ?? [];
  const { scrape_configs: jobs } = parse(text) as { scrape_configs: { kubernetes_sd_configs: object[] }[] };
  // This one runs in no pod, so it has no account of its own.
  for (const discovery of jobs.flatMap((job) => job.kubernetes_sd_configs)) {
    Object.assign(discovery, { kubeconfig_file: kubeconfig });
  }
  return jobs;
}

async function ruleGroups(cluster: TestCluster): Promise<object[]> {
  const groups = SERVICES.map(async (service) => {
    const release = [service, `charts/${service}`, `--namespace=${OPERATOR_NAMESPACE}`];
    const { stdout } = await cluster.helm(['template', ...release, '--set=alerts.enabled=true']);
    const rule = stdout.split(/^---$/m).find((document) => document.includes('\nkind: PrometheusRule\n')) ?? '';
    return (parse(rule) as { spec: { groups: object[] } }).spec.groups;
  });
  return (await Promise.all(groups)).flat();
}

export async function startPrometheus(t: Scope, cluster: TestCluster): Promise<Prometheus> {
  const folder = mkdtempSync(join(cluster.plan.dir, 'prometheus-'));
  const config = {
    global: { scrape_interval: '2s', evaluation_interval: '2s' },
    rule_files: ['rules.json'],
    scrape_configs: scrapeConfigs(cluster.kubeconfig),
  };
  writeFileSync(join(folder, 'config.json'), JSON.stringify(config));
  writeFileSync(join(folder, 'rules.json'), JSON.stringify({ groups: await ruleGroups(cluster) }));

  const address = `127.0.0.1:${await freePort()}`;
  const flags = [`--config.file=${folder}/config.json`, `--storage.tsdb.path=${folder}/data`];
  await cluster.startProgram('operator-prometheus', ['prometheus', ...flags, `--web.listen-address=${address}`]);
  t.teardown(() => cluster.stopProgram('operator-prometheus'));

  const ask: Prometheus = async (path, parameters) => {
    const { body } = await cluster.fetch(
      `http://${address}/api/v1/${path}?${new URLSearchParams(parameters).toString()}`,
    );
    const { data, error } = JSON.parse(body) as { data?: unknown; error?: string };
    if (error !== undefined) throw new Error(`Prometheus refused ${JSON.stringify(parameters)}: ${error}`);
    return data;
  };
  await eventually('Prometheus', () => ask('rules'), { explain: () => cluster.programLog('operator-prometheus') });
  return ask;
}
