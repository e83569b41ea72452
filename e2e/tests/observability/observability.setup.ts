import type { Values } from '#e2e/cluster/operator.ts';
import type { Cluster } from '#e2e/cluster/cluster.ts';
import { SERVICES } from '#e2e/cluster/plan.ts';
import { OTLP_PORT } from './receiver.ts';

/** Something listens there during one test alone. All the others run with a dead collector. */
export default function setUp(cluster: Cluster): Values {
  if (!cluster.hasPods) return {};
  const otel = { endpoint: `http://${cluster.nodeAddress}:${OTLP_PORT}`, protocol: 'http/json' };
  return Object.fromEntries(SERVICES.map((service) => [service, { otel }]));
}
