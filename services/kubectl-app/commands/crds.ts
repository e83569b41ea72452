import type { Command } from 'commander';
import { printManifests } from '../terminal/output.ts';
import type { GlobalFlags } from './app-command.ts';

export function addCrds(program: Command): void {
  program
    .command('crds')
    .description('Print the CustomResourceDefinitions')
    .action(async () => {
      // The schemas take a while to load, and the commands that use a cluster do not need them.
      const { crds } = await import('#shared/api/crds.ts');
      printManifests(crds, program.opts<GlobalFlags>().output);
    });
}
