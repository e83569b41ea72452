/** `npm run skaffold [-- FLAGS]`: starts an embedded cluster, and runs `skaffold dev` inside it until Ctrl-C. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Cluster } from '../cluster/cluster.ts';
import { launch } from '../cluster/launch.ts';
import { findProgram, obstacleToPods } from '../cluster/programs.js';
import { nodeCommand } from '../cluster/run.ts';
import { eventually, messageOf } from '../cluster/wait.ts';

const REGISTRY_PORT = 5000;

async function develop(cluster: Cluster, skaffold: string): Promise<number> {
  const { dir } = cluster.plan;
  await cluster.startProgram('registry', nodeCommand(join(import.meta.dirname, 'registry.ts'), String(REGISTRY_PORT)));
  await eventually('the registry', async () => (await cluster.connect('127.0.0.1', REGISTRY_PORT)).destroy());

  // Variables, as they also reach the Skaffold that Helm runs. The user's own config is left as it is.
  const offline = { SKAFFOLD_CONFIG: join(dir, 'skaffold-config'), SKAFFOLD_UPDATE_CHECK: 'false' };
  // Not by `skaffold config set`, which ignores the variable and would write to the user's config.
  await writeFile(offline.SKAFFOLD_CONFIG, 'global:\n  collect-metrics: false\n');
  const flags = [
    '--profile=embedded',
    `--default-repo=localhost:${REGISTRY_PORT}`,
    // To reuse an image Skaffold would push it again, and this registry takes nothing.
    '--cache-artifacts=false',
    // The whole cluster ends with this process, and there is no Docker to prune.
    '--cleanup=false',
    '--no-prune',
  ];

  console.log(`\nIn another shell: export KUBECONFIG=${cluster.kubeconfig}\n`);
  const [program = '', ...args] = cluster.inside([skaffold, 'dev', ...flags, ...process.argv.slice(2)]);
  const env = { ...process.env, ...offline, KUBECONFIG: cluster.kubeconfig, E2E_CLUSTER: dir };
  const [code] = (await once(spawn(program, args, { stdio: 'inherit', env }), 'exit')) as [number | null];
  return code ?? 1;
}

try {
  const skaffold = findProgram('skaffold');
  if (skaffold === undefined) throw new Error('Install Skaffold 2.21 or newer, and put it on PATH.');
  const obstacle = obstacleToPods();
  if (obstacle !== undefined) throw new Error(`The embedded cluster can run no pod here, as ${obstacle}.`);
  const { plan } = await launch({ kind: 'node', audit: false, report: console.log });
  process.exit(await develop(new Cluster(plan), skaffold));
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
