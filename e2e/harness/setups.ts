/**
 * An `e2e/tests/<area>/<area>.setup.ts` prepares the shared cluster before the services start. Its default export takes
 * the cluster, starts what the area's tests need, and returns chart values by service.
 */
import { existsSync, globSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createOperatorNamespace, installOperator, type Values } from '../cluster/operator.ts';
import { ROOT, type ServiceName } from '../cluster/plan.ts';
import type { TestCluster } from './test-cluster.ts';

type Setup = (cluster: TestCluster) => Promise<Values | undefined> | Values | undefined;

const TESTS = join(ROOT, 'e2e/tests');
const SUFFIX = '.setup.ts';

/** A cluster that is kept up remembers each area's values, so that a service can be deployed again on its own. */
const valuesFolderOf = ({ plan }: TestCluster): string => join(plan.dir, 'values');

export async function runSetup(cluster: TestCluster, area: string): Promise<void> {
  const { default: setUp } = (await import(join(TESTS, area, area + SUFFIX))) as { default: Setup };
  writeFileSync(join(valuesFolderOf(cluster), area), JSON.stringify((await setUp(cluster)) ?? {}));
}

const isMap = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/** Lists add up, so that two areas can each name a provider or a variable. */
function combine(one: unknown, other: unknown): unknown {
  if (Array.isArray(one) && Array.isArray(other)) return one.concat(other);
  if (!isMap(one) || !isMap(other)) return other ?? one;
  return Object.fromEntries(Object.keys({ ...one, ...other }).map((key) => [key, combine(one[key], other[key])]));
}

/** Runs the set-ups that this cluster has not had yet, then builds and installs the services. */
export async function deployServices(cluster: TestCluster, services?: readonly ServiceName[]): Promise<void> {
  const folder = valuesFolderOf(cluster);
  mkdirSync(folder, { recursive: true });
  await createOperatorNamespace(cluster);
  const areas = globSync(join(TESTS, '*', `*${SUFFIX}`)).map((file) => basename(file, SUFFIX));
  await Promise.all(areas.filter((area) => !existsSync(join(folder, area))).map((area) => runSetup(cluster, area)));
  const values = readdirSync(folder).map((area): unknown => JSON.parse(readFileSync(join(folder, area), 'utf8')));
  await installOperator(cluster, values.reduce(combine, {}) as Values, services);
}
