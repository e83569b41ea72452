import t from 'tap';
import { demoApp, eventually, ready, SERVICES, sharedCluster, stalled } from '#e2e/harness/index.ts';
import { startPrometheus } from './prometheus.ts';
import { dashboardPromql, dashboardTraceql, namesInPromql, namesInTraceql } from './queries.ts';
import { receiveSpans } from './receiver.ts';

const cluster = await sharedCluster();

const ERROR = 2;

const analysedCanary = demoApp({
  metrics: {
    intervalSeconds: 1,
    sources: [
      { name: 'errors', scrape: { port: 8080, rate: 'http_requests_total{code="500"}', per: 'http_requests_total' } },
    ],
  },
  rolloutStrategy: 'Canary',
  rolloutConfig: {
    drainSeconds: 1,
    steps: [{ weight: 50, holdSeconds: 1 }],
    analysis: { checks: [{ metric: 'errors', max: 0.2 }] },
  },
});

t.test('two analysed canaries, one good and one bad, under watch', { skip: cluster.lacks('pods') }, async (t) => {
  const [spans, prometheus, space] = await Promise.all([
    receiveSpans(t, cluster),
    startPrometheus(t, cluster),
    cluster.space(t),
  ]);
  const query = async (query) => (await prometheus('query', { query })).result;

  async function release(name, errorRate, outcome) {
    const app = await space.deploy(analysedCanary, { name });
    const failures = `application_release_failures_total{namespace="${space.namespace}", application="${name}"}`;
    await eventually(`a first sample of ${failures}`, async () => (await query(failures)).length > 0);
    const traffic = app.startTraffic();
    await app.release({ version: 'v2', errorRate });
    await app.until(outcome);
    await traffic.stop();
  }
  await Promise.all([release('good', 0, ready({ version: 'v2' })), release('bad', 1, stalled('RolledBack'))]);

  const serviceOf = (span) => span.attributes['resource.service.name'];
  const rootOf = (app) =>
    spans.find(
      ({ name, attributes }) =>
        name === 'release' &&
        attributes['span.k8s.namespace.name'] === space.namespace &&
        attributes['span.application.name'] === app &&
        Number(attributes['span.application.revision']) === 2,
    );

  async function traceOf(app) {
    const root = await eventually(`the span of the release of ${app}`, () => rootOf(app));
    const trace = () => spans.filter(({ traceId }) => traceId === root.traceId);
    const explain = () => JSON.stringify(trace().map((span) => [serviceOf(span), span.name]));
    const isWhole = () => new Set(trace().map(serviceOf)).size === 3 && trace().some(({ name }) => name === 'analysis');
    await eventually('spans of all three services', isWhole, { explain });
    return { root, trace };
  }

  await t.test('each release is one connected trace, with spans of all three services', async (t) => {
    for (const app of ['good', 'bad']) {
      const { root, trace } = await traceOf(app);
      const orphans = () => trace().filter((span) => !trace().some(({ spanId }) => spanId === span.parentSpanId));
      // A parent ends after its children, so it may come in a later batch.
      await eventually('every parent', () => orphans().length === 1, { explain: () => JSON.stringify(orphans()) });
      t.same(orphans(), [root]);
      t.notOk(root.parentSpanId);
      t.same([...new Set(trace().map(serviceOf))].sort(), SERVICES);
      t.equal(root.status.code === ERROR, app === 'bad', `the status of ${app}`);
    }
    t.match(rootOf('bad').status.message, /errors/, 'the failed one names its check');
    t.not(rootOf('bad').traceId, rootOf('good').traceId);
  });

  await t.test("the trace's id finds the release in the log", async (t) => {
    t.ok((await cluster.operator.logs('application')).includes(rootOf('bad').traceId));
  });

  await t.test('every TraceQL query parses, and names spans and attributes that were exported', async (t) => {
    t.ok(dashboardTraceql.length > 0);
    for (const text of dashboardTraceql) {
      const { attributes, equalities } = namesInTraceql(text);
      const fits = (span) =>
        attributes.every((name) => name in span.attributes) &&
        Object.entries(equalities).every(([field, value]) => (span.attributes[field] ?? span[field]) === value);
      t.ok(equalities.name && spans.some(fits), text);
    }
  });

  await t.test('the failed release fires its alert, and the good one does not', async (t) => {
    const alerts = `ALERTS{alertname="ApplicationReleaseFailed", alertstate="firing", namespace="${space.namespace}"}`;
    const firing = await eventually('the alert', async () => (await query(alerts)).length > 0 && query(alerts));
    t.same(
      firing.map(({ metric }) => metric.application),
      ['bad'],
    );
  });

  await t.test('every PromQL query of a dashboard or an alert runs, and names series that exist', async (t) => {
    const rules = (await prometheus('rules')).groups.flatMap((group) => group.rules);
    t.same([...new Set(rules.map(({ health }) => health))], ['ok'], 'Prometheus evaluates every alert');
    for (const text of [...dashboardPromql, ...rules.map((rule) => rule.query)]) {
      await query(text);
      const { selectors, labels } = namesInPromql(text);
      const seriesOf = (selector) =>
        eventually(selector, async () => (await query(selector)).length > 0 && query(selector), { seconds: 30 });
      const series = (await Promise.all(selectors.map(seriesOf))).flat();
      const unknown = labels.filter((label) => !series.some(({ metric }) => label in metric));
      t.same(unknown, [], text);
    }
  });
});
