/** The shared cluster's services were installed by their charts. */
import t from 'tap';
import { OPERATOR_NAMESPACE, SERVICES, sharedCluster } from '#e2e/harness/index.ts';

const cluster = await sharedCluster();

t.test('each chart runs two replicas of its service, and one leads', { skip: cluster.lacks('pods') }, async (t) => {
  for (const service of SERVICES) {
    const { stdout } = await cluster.helm(['status', service, `--namespace=${OPERATOR_NAMESPACE}`, '--output=json']);
    t.equal(JSON.parse(stdout).info.status, 'deployed', service);
    t.equal((await cluster.operator.pods(service)).length, 2);
    const leader = await cluster.operator.url(service);
    t.equal((await cluster.fetch(`${leader}/readyz`)).status, 200);
  }
});
