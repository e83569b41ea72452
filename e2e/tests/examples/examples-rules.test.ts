import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { condition, ready, simulatedCluster } from '#e2e/harness/index.ts';
import * as kinds from '#shared/kube/resources.ts';
import { documentsOf, example, FOLDER, withLocalImages } from './examples.ts';

const cluster = await simulatedCluster();
t.jobs = 3;

t.test('no example lacks a test', async (t) => {
  t.same(readdirSync(FOLDER), ['README.md', 'dependency.yaml', 'helm', 'kustomize', 'minimal.yaml', 'shop.yaml']);
  t.same(readdirSync(join(FOLDER, 'kustomize')), ['base', 'dev', 'prod', 'staging']);
});

t.test('the dependent app waits for the other', async (t) => {
  const space = await cluster.space(t);
  const [site, cache] = documentsOf(example('dependency.yaml'));
  await space.apply(site);
  await space.app('site').until(condition('Reconciling', true, 'WaitingForDependency', /\/cache to exist/));
  t.same(await space.list(kinds.deployments), []);
  await space.apply(cache);
  await space.app('site').until(ready());
  t.ok(await space.get(kinds.services, 'cache'));
});

const overlays = {
  dev: { pods: 1, version: 'v2', level: 'debug', autoscalers: 0 },
  staging: { pods: 2, version: 'v2', level: 'info', autoscalers: 0 },
  prod: { pods: 3, version: 'v1', level: 'info', autoscalers: 1 },
};

for (const [overlay, expected] of Object.entries(overlays)) {
  t.test(`the Kustomize overlay ${overlay} runs its own variant`, async (t) => {
    const space = await cluster.space(t);
    const { stdout } = await space.kubectl(['kustomize', join(FOLDER, 'kustomize', overlay)]);
    const [application] = documentsOf(withLocalImages(stdout));
    t.equal(application.metadata.namespace, overlay);
    await space.apply(application);
    const { status } = await space.app('site').until(ready());
    const pods = await space.app('site').pods();
    const [{ value: level }] = pods[0].spec.containers[0].env;
    const autoscalers = (await space.list(kinds.autoscalers)).length;
    t.same({ pods: pods.length, version: status.currentVersion, level, autoscalers }, expected);
  });
}
