/** Finds the test files, and tells from each one's name and content in which tier and phase it runs. */
import { globSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ROOT } from '../cluster/plan.ts';

/**
 * - `unit`: needs no cluster.
 * - `own`: starts a cluster of its own.
 * - `simulated`: uses the simulated cluster that the suite starts.
 * - `shared`: uses the cluster with real pods that the suite starts.
 * - `serial`: needs that cluster to itself.
 */
export type Phase = 'unit' | 'own' | 'simulated' | 'shared' | 'serial';

export function phaseOf(file: string): Phase {
  if (file.includes('.serial.')) return 'serial';
  const source = readFileSync(join(ROOT, file), 'utf8');
  if (source.includes('sharedCluster(')) return 'shared';
  if (source.includes('simulatedCluster(')) return 'simulated';
  return /ownCluster\(|Stage\.open\(|startMachine\(/.test(source) ? 'own' : 'unit';
}

export interface Selection {
  /** Include the files that are named `*.full.test.ts`. */
  full: boolean;
  /** Parts of a path. They find files of either tier. */
  filters: string[];
}

function isSelected(file: string, { full, filters }: Selection): boolean {
  if (filters.length > 0) return filters.some((filter) => file.includes(filter));
  return full || !file.endsWith('.full.test.ts');
}

/** A guess at how long a file takes: its length, with that of the helpers beside it, which may hold its story. */
function lengthOf(file: string): number {
  const path = join(ROOT, file);
  const helpers = readFileSync(path, 'utf8').match(/(?<=^import .* from ')\.\/[^']+/gm) ?? [];
  const paths = [path, ...helpers.map((helper) => join(dirname(path), helper))];
  return paths.reduce((sum, one) => sum + (statSync(one, { throwIfNoEntry: false })?.size ?? 0), 0);
}

/** The longest first, so that none is left running alone at the end. */
export function testFiles(selection: Selection): string[] {
  return globSync('{services,shared,charts,docs,e2e}/**/*.test.ts', { cwd: ROOT })
    .filter((file) => !/^charts\/[^/]+\/charts\//.test(file))
    .filter((file) => isSelected(file, selection))
    .sort((one, other) => lengthOf(other) - lengthOf(one));
}
