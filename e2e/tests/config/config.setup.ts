/** One etcd under two names: `central` is watched, and `hooked` learns of a change only by its hook. */
import { join } from 'node:path';
import { writeFiles } from './program.ts';
import { startSharedEtcd } from './shared-etcd.ts';
import { HOOK_KEY } from './test-centre.ts';
import { OPERATOR_NAMESPACE, type TestCluster, type Values } from '#e2e/harness/index.ts';

export default async function setUp(cluster: TestCluster): Promise<Values> {
  const address = await startSharedEtcd(cluster);
  const central = {
    name: 'central',
    type: 'etcd',
    address,
    grants: [{ namespace: '*', prefix: 'apps/{{namespace}}' }],
  };
  const secretName = 'config-hook';
  const providers = [central, { ...central, name: 'hooked', secretName, maxWatches: 0, ttlSeconds: 3600 }];
  const stringData = { hookKey: HOOK_KEY };
  if (cluster.hasPods) {
    const metadata = { name: secretName, namespace: OPERATOR_NAMESPACE };
    await cluster.api.apply({ apiVersion: 'v1', kind: 'Secret', metadata, stringData });
    return { application: { config: { providers } } };
  }
  const secretsPath = join(cluster.plan.dir, 'config-secrets');
  writeFiles(join(secretsPath, secretName), stringData);
  return { application: { config: { providers, secretsPath } } };
}
