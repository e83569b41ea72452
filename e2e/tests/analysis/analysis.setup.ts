/** Starts the Prometheus that `cache-metrics` asks, and gives the service its passwords. */
import { VALKEY, WINDOW_SECONDS } from './apps.ts';
import { LOGIN, startPrometheus } from './prometheus.ts';
import { OPERATOR_NAMESPACE as namespace, type TestCluster, type Values } from '#e2e/harness/index.ts';

export default async function setUp(cluster: TestCluster): Promise<Values> {
  if (!cluster.hasPods) return {};
  const secrets = { 'prometheus-login': LOGIN, 'valkey-login': { password: VALKEY.password } };
  for (const [name, stringData] of Object.entries(secrets)) {
    await cluster.api.apply({ apiVersion: 'v1', kind: 'Secret', metadata: { name, namespace }, stringData });
  }
  const address = await startPrometheus(cluster);
  return {
    'cache-metrics': {
      windowSeconds: WINDOW_SECONDS,
      prometheus: { address, secretName: 'prometheus-login', inlineQueryNamespaces: ['*'] },
      redis: { credentials: [{ namespace: VALKEY.namespace, app: 'shop', secretName: 'valkey-login' }] },
    },
  };
}
