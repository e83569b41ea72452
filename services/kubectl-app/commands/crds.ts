import { crds } from '#shared/api/crds.ts';
import { printManifests } from '../output.ts';

export function printCrds({ output }: { output?: string }): void {
  printManifests(crds, output);
}
