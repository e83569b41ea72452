/** `application-revision` by itself, on revisions that the test writes as `application` would. */
import t from 'tap';
import { eventually, metricValue, ownCluster } from '#e2e/harness/index.ts';
import { applicationRevisions, applications } from '#shared/api/kinds.ts';
import { Annotation, API_VERSION } from '#shared/api/names.ts';

const cluster = await ownCluster(t, { kind: 'api', crds: false });
const service = await cluster.runService('application-revision', { settings: { shardSelector: 'shard!=other' } });
await cluster.installCrds();

const namespace = 'default';
const at = (second) => `2030-01-01T00:00:${String(second).padStart(2, '0')}Z`;
const live = (attempt) => ({ inUse: true, attempt, cause: 'Spec', startedAt: at(0), liveAt: at(4) });
const past = (attempt) => ({ ...live(attempt), inUse: false, supersededAt: at(9) });

function createApp(name, labels = {}) {
  return cluster.api.apply({
    apiVersion: API_VERSION,
    kind: 'Application',
    metadata: { namespace, name, labels },
    spec: { image: 'shop' },
  });
}

function write(app, revision, record, fields = {}) {
  const annotations = { [Annotation.record]: typeof record === 'string' ? record : JSON.stringify(record) };
  const metadata = { namespace, name: `${app}-${revision}`, labels: { app }, annotations };
  const spec = { revision, application: { image: `shop:v${revision}`, ...fields }, config: [], templates: [] };
  return cluster.api.apply({ apiVersion: API_VERSION, kind: 'ApplicationRevision', metadata, spec });
}

async function untilHistory(app, expected) {
  let seen = '';
  const probe = async () => {
    const revisions = await cluster.api.list(applicationRevisions, namespace, `app=${app}`);
    seen = revisions.map(({ spec, status }) => `${spec.revision} ${status.phase}`).join(', ');
    return seen === expected && revisions;
  };
  return eventually(expected, probe, { explain: () => `${seen}\n${service.logs().slice(-2000)}` });
}

t.test('it picks up Kinds that are installed after it, and an outcome costs one write', async (t) => {
  const writes = cluster.recordWrites(namespace);
  await createApp('once');
  await write('once', 1, past(1));
  await write('once', 2, live(2));
  const [, second] = await untilHistory('once', '1 Superseded, 2 Live');
  t.hasStrict(second.status, { reason: 'Released', liveAt: at(4), changes: ['image: v1 -> v2'] });
  const ours = () => writes().filter(({ name }) => name?.startsWith('once-'));
  await eventually('the audit log', () => ours().length >= 2);
  t.strictSame(
    ours()
      .map(({ resource, name }) => `${resource} ${name}`)
      .sort(),
    ['applicationrevisions/status once-1', 'applicationrevisions/status once-2'],
  );
});

t.test('at a limit of 0 it keeps the newest, those in use and those it cannot read', async (t) => {
  await createApp('tidy');
  for (const [index, record] of [past(1), live(2), '{damaged', past(4)].entries())
    await write('tidy', index + 1, record);
  await write('tidy', 5, { inUse: false }, { revisionHistoryLimit: 0 });
  const kept = await untilHistory('tidy', '2 Live, 3 Pending, 5 Pending');
  t.equal(kept[0].status.summary, 'image: v1 -> v2', 'the changes outlive the revision that they compare with');
  await write('tidy', 2, past(2));
  t.ok(await untilHistory('tidy', '3 Pending, 5 Pending'), 'one that goes out of use goes');
});

t.test("it leaves another shard's app alone until the app moves over", async (t) => {
  await createApp('moving', { shard: 'other' });
  await write('moving', 1, live(1));
  await createApp('marker');
  await write('marker', 1, live(1));
  await untilHistory('marker', '1 Live');
  t.strictSame((await cluster.api.get(applicationRevisions, { namespace, name: 'moving-1' })).status, {
    phase: 'Pending',
  });
  await createApp('moving');
  t.ok(await untilHistory('moving', '1 Live'));
});

t.test('it counts releases, failures, duration and time to restore, and nothing twice after a restart', async (t) => {
  const figure = async (name, labels = '') => metricValue(await service.metrics(), `application_${name}`, labels);
  await createApp('dora');
  await write('dora', 1, live(1), { rolloutStrategy: 'Canary' });
  await untilHistory('dora', '1 Live');
  await write('dora', 2, {
    ...live(2),
    liveAt: undefined,
    rejected: { at: at(20), reason: 'Aborted', message: 'by hand' },
  });
  await write(
    'dora',
    1,
    { ...live(3), cause: 'Rollback', startedAt: at(20), liveAt: at(27) },
    { rolloutStrategy: 'Canary' },
  );
  await eventually('a recovery', () => figure('time_to_restore_seconds_count'));
  await eventually('a failure', () => figure('release_failures_total', 'dora'));
  t.equal(await figure('releases_total', 'dora'), 2);
  t.equal(await figure('release_failures_total', 'dora'), 1);
  t.equal(await figure('release_duration_seconds_sum', 'Canary'), 4);
  t.equal(await figure('time_to_restore_seconds_sum'), 7);

  await service.stop();
  await write('dora', 3, live(4));
  await service.start();
  await untilHistory('dora', '1 Live, 2 RolledBack, 3 Live');
  t.equal(await eventually('the missed release', () => figure('releases_total')), 1);
  await cluster.api.delete(applications, { namespace, name: 'dora' });
  await eventually('its series to go', async () => !(await service.metrics()).includes('dora'));
});
