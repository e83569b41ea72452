/** `kubectl app status --watch`, on an app under traffic. */
import { spawn } from 'node:child_process';
import t from 'tap';
import { demoApp, programPath, sharedCluster } from '#e2e/harness/index.ts';
import { installPlugin } from './install.ts';

const cluster = await sharedCluster();
const env = await installPlugin(t);

function watch(t, { namespace }) {
  const options = { env: { ...process.env, ...env, KUBECONFIG: cluster.kubeconfig } };
  const child = spawn(programPath('kubectl'), ['app', 'status', 'shop', '-w', '-n', namespace], options);
  t.teardown(() => child.kill());
  let seen = '';
  child.stdout.setEncoding('utf8').on('data', (text) => (seen += text));
  return { shows: (pattern) => pattern.test(seen), stop: () => child.kill() };
}

const canary = (rolloutConfig) => ({ rolloutStrategy: 'Canary', rolloutConfig: { drainSeconds: 0, ...rolloutConfig } });
// With no preStop sleep, old pods go at once.
const quick = { podTemplate: { spec: { terminationGracePeriodSeconds: 1 } } };

t.test("status --watch follows a rollout and its analysis' figures", { skip: cluster.lacks() }, async (t) => {
  const metrics = {
    intervalSeconds: 1,
    sources: [{ name: 'qps', scrape: { port: 8080, rate: 'http_requests_total' } }],
  };
  const analysis = { checks: [{ metric: 'qps', max: 1000 }] };
  const shop = await cluster.deploy(
    t,
    demoApp({ ...quick, metrics, ...canary({ steps: [{ weight: 50, manual: true }], analysis }) }),
  );
  const screen = watch(t, shop);
  await shop.space.until('the first picture', () => screen.shows(/Serving: +revision 1 \(v1\)/));
  const traffic = shop.startTraffic();
  await shop.release({ version: 'v2' });
  t.ok(await shop.space.until('the figures', () => screen.shows(/\] 50%.*\nAnalysis: +Passed\n +qps +Passed +.*1000/)));
  screen.stop();
  await traffic.stop();
  await shop.delete();
});
