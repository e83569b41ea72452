/** `npm run cluster`: a cluster that stays up between runs of the tests. */
import { spawnSync } from 'node:child_process';
import { Argument, Option, program } from 'commander';
import { planAt } from './cluster/cluster.ts';
import { bestKind, launch, loadStandardImages } from './cluster/launch.ts';
import { KINDS, SERVICES, type Kind, type ServiceName } from './cluster/plan.ts';
import { installMissing, TEST_PROGRAMS } from './cluster/programs.js';
import { inFull } from './cluster/wait.ts';
import { deployServices, runSetup } from './harness/setups.ts';
import { TestCluster } from './harness/test-cluster.ts';

const report = console.error;

function keptCluster(): TestCluster {
  if (!process.env.E2E_CLUSTER) throw new Error('Set E2E_CLUSTER to the folder that `npm run cluster up` printed.');
  return new TestCluster(planAt(process.env.E2E_CLUSTER));
}

program
  .name('npm run cluster --')
  .command('up')
  .description('start a cluster with the three services, and leave it running')
  .addOption(new Option('--kind <kind>', 'by default the most that this machine can run').choices(KINDS))
  .option('--bare', 'install no service and no CRD of the operator')
  .action(async ({ kind, bare }: { kind?: Kind; bare?: boolean }) => {
    installMissing(TEST_PROGRAMS);
    const { plan, keep } = await launch({ kind: kind ?? bestKind(report), report });
    const cluster = new TestCluster(plan);
    if (!bare) {
      report('Installing the services');
      await deployServices(cluster);
    }
    keep();
    if (cluster.hasPods) report(`The ingress is at ${cluster.ingressUrl}`);
    console.log(`export E2E_CLUSTER=${plan.dir} KUBECONFIG=${cluster.kubeconfig}`);
  });

program
  .command('deploy')
  .description('build services from the working tree, and deploy them; all three by default')
  .addArgument(new Argument('[services...]').choices(SERVICES))
  .option('--setup <areas...>', 'first run these set-up files again')
  .action(async (services: ServiceName[], { setup = [] }: { setup?: string[] }) => {
    const cluster = keptCluster();
    for (const area of setup) await runSetup(cluster, area);
    await deployServices(cluster, services.length > 0 ? services : undefined);
  });

program
  .command('images')
  .description('build the demo and the other standard images again')
  .action(() => loadStandardImages(keptCluster()));

program
  .command('exec <command...>')
  .description('run a command on the node, where pods and Services can be reached')
  .action((command: string[]) => {
    const cluster = keptCluster();
    const [file = '', ...args] = cluster.inside(command, process.cwd());
    const env = { ...process.env, KUBECONFIG: cluster.kubeconfig };
    process.exitCode = spawnSync(file, args, { stdio: 'inherit', env }).status ?? 1;
  });

program
  .command('down')
  .description('stop the cluster, and remove all that it made')
  .action(() => keptCluster().stop());

await program.parseAsync().catch((error: unknown) => {
  console.error(inFull(error));
  process.exit(1);
});
