/**
 * The API server drops most empty values. If the operator took that for drift, or for a changed spec, it would write
 * for ever. So each field that an override can reach is given an empty value here, in a dry run.
 */
import pLimit from 'p-limit';
import t from 'tap';
import { ApiError, pathOf, simulatedCluster } from '#e2e/harness/index.ts';
import { normalise } from '#shared/api/application/normalise.ts';
import { Spec } from '#shared/api/application/schema.ts';
import { applicationRevisions } from '#shared/api/kinds.ts';
import * as kinds from '#shared/kube/resources.ts';
import { FIELD_MANAGER } from '#shared/runtime/decision.ts';
import { revisionSpecOf, sameSpec } from '#shared/manifests/revision.ts';
import { lostFields } from '../../../services/application/children/drift.ts';
import { render } from '../../../services/application/render.ts';
import { childOf } from '../../../services/application/observe/views/child.ts';

const cluster = await simulatedCluster();
const { namespace } = await cluster.space(t);

const EMPTY = { object: {}, array: [], string: '', integer: 0, boolean: false };
/** What makes an item of a merged list valid, by the list's name. */
const ITEMS = {
  containers: { name: 'shop' },
  env: { name: 'A' },
  volumes: { name: 'a' },
  hostAliases: { ip: '10.0.0.1' },
  imagePullSecrets: { name: 'a' },
  topologySpreadConstraints: { topologyKey: 'zone', maxSkew: 1, whenUnsatisfiable: 'DoNotSchedule' },
};

/** Values for the node, each with one empty value somewhere inside. */
function emptiesOf(node, name) {
  const inner = Object.entries((name in ITEMS ? node.items : node).properties ?? {})
    .filter(([field]) => field !== '$patch' && field !== 'template' && !(field in (ITEMS[name] ?? {})))
    .flatMap(([field, schema]) => emptiesOf(schema, field).map((value) => ({ [field]: value })));
  const own = [...(node.type in EMPTY ? [EMPTY[node.type]] : []), ...(node.nullable ? [null] : [])];
  const ofItems = node.items?.type === 'object' && !node.items.required ? [[{}]] : [];
  return [...own, ...ofItems, ...(name in ITEMS ? inner.map((item) => [{ ...ITEMS[name], ...item }]) : inner)];
}

const { properties } = Spec;
const top = (field) => emptiesOf(properties[field], field).map((value) => ({ [field]: value }));
const overriding = (type, fields) =>
  emptiesOf(properties.workloads.items.properties.overrides).map((overrides) => ({
    workloads: [{ name: 'other', type, overrides, ...fields }],
  }));
const backend = { defaultBackend: { service: { name: 'shop-service', port: 8080 } } };

const groups = [
  [kinds.deployments, [...top('podTemplate'), ...top('deploymentOverrides')]],
  [kinds.services, top('serviceOverrides')],
  [kinds.networkPolicies, top('networkPolicy')],
  [kinds.ingresses, top('ingress').map(({ ingress }) => ({ ingress: { ...backend, ...ingress } }))],
  [kinds.autoscalers, top('hpa').map(({ hpa }) => ({ hpa: { maxReplicas: 2, ...hpa } }))],
  [kinds.statefulSets, overriding('StatefulSet')],
  [kinds.daemonSets, overriding('DaemonSet')],
  [kinds.cronJobs, overriding('CronJob', { schedule: '@daily' })],
];

function childFor(kind, fields) {
  const spec = { image: 'shop:v1', port: 8080, replicas: 1, ...fields };
  try {
    return render({ metadata: { name: 'shop', namespace, uid: 'a' }, spec }).find((one) => one.kind === kind.kind);
  } catch (error) {
    if (!error.message.startsWith('Application shop:')) throw error;
  }
}

/** Undefined if the server refuses it. */
function dryRun(kind, object) {
  const url = `${pathOf(kind, object.metadata)}?dryRun=All&force=true&fieldManager=${FIELD_MANAGER}`;
  return cluster.api.request('PATCH', url, object, 'application/apply-patch+yaml').catch((error) => {
    if (!(error instanceof ApiError)) throw error;
  });
}

for (const [kind, cases] of groups) {
  t.test(`no empty value looks like drift in a ${kind.kind}`, async (t) => {
    const verdicts = await pLimit(4).map(cases, async (fields) => {
      const object = childFor(kind, fields);
      const stored = object && (await dryRun(kind, object));
      return stored && lostFields(childOf(kind.kind, stored).owned, object).length === 0;
    });
    const accepted = verdicts.filter((verdict) => verdict !== undefined).length;
    t.ok(accepted >= 5, `the server accepts ${accepted} of ${cases.length}`);
    t.same(
      cases.filter((_, index) => verdicts[index] === false).map((fields) => JSON.stringify(fields)),
      [],
    );
  });
}

t.test('no empty value is lost in a revision, which would make one after another', async (t) => {
  const workloads = top('podTemplate').map((fields, index) => ({ name: `w${index}`, type: 'Deployment', ...fields }));
  const spec = normalise({
    image: 'shop:v1',
    env: [],
    mesh: { trafficPolicy: { a: null, b: [null, 1.5] } },
    workloads,
  });
  const { apiVersion, kind } = applicationRevisions;
  const revision = { ...revisionSpecOf('shop', 1, { spec: { image: 'shop:v1' }, config: [] }, []), application: spec };
  const url = `${pathOf(applicationRevisions, { namespace })}?dryRun=All`;
  const stored = await cluster.api.request('POST', url, { apiVersion, kind, metadata: { name: 'a' }, spec: revision });
  t.ok(sameSpec(stored.spec.application, spec));
});
