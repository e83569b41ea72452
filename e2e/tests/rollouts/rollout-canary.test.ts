import t from 'tap';
import { sharedCluster } from '#e2e/harness/index.ts';
import { httpRoutes } from '#shared/kube/resources.ts';
import { tellWeightedCanary } from './canary-story.ts';

const cluster = await sharedCluster();

t.test('Canary under Gateway routing', { skip: cluster.lacks('gateway') }, async (t) => {
  await tellWeightedCanary(t, cluster, { via: 'gateway', kind: httpRoutes, splitter: 'shop-route' });
});
