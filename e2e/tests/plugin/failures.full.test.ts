/** `crds`, `render`, kubectl's flags, and what the plugin says when it cannot do as asked. No operator runs. */
import { join } from 'node:path';
import t from 'tap';
import { eventually, freePort, ownCluster, ROOT } from '#e2e/harness/index.ts';
import { applications } from '#shared/api/kinds.ts';
import { installPlugin } from './install.ts';

const cluster = await ownCluster(t, { kind: 'api', crds: false, audit: false });
const env = await installPlugin(t);
const example = join(ROOT, 'e2e/tests/apps/ecommerce.yaml');
const plugin = (line, options = {}) =>
  cluster.kubectl(['app', ...line.split(' ')], { mayFail: true, ...options, env: { ...env, ...options.env } });

async function failsWith(t, line, message, options) {
  const { code, stdout, stderr } = await plugin(line, options);
  t.match(
    { code, stdout, stderr },
    { code: 1, stderr: new RegExp(`^error: [^\n]*${RegExp.escape(message)}[^\n]*\n$`) },
    line,
  );
}

t.test('with no CRD it says how to get one, and crds gives them', async (t) => {
  await failsWith(t, 'status shop', 'this cluster lacks the Application CRDs');
  await cluster.kubectl(['apply', '-f', '-'], { input: (await plugin('crds')).stdout });
  await eventually('the example to apply', () => cluster.kubectl(['apply', '-f', example]));
  t.match(await plugin('status app/shop'), {
    code: 0,
    stdout: 'the operator has not seen generation 1 of the spec yet',
  });
});

t.test('render warns of a backend that the app does not make, and of a probe that Linkerd answers', async (t) => {
  const spec = {
    image: 'shop:v1',
    port: 80,
    mesh: { provider: 'Linkerd', injectSidecar: true },
    ingress: { defaultBackend: { service: { name: 'prod-shop-service', port: 80 } } },
  };
  const app = { apiVersion: applications.apiVersion, kind: 'Application', metadata: { name: 'shop' }, spec };
  const { code, stderr } = await plugin('render -', { input: JSON.stringify(app) });
  t.equal(code, 0);
  t.match(stderr, /^warning: Application shop: .*prod-shop-service/m);
  t.match(stderr, /^warning: Application shop: .*Linkerd/m);
});

t.test('render needs no cluster, and the API server takes all that it prints', async (t) => {
  const { stdout: input } = await plugin(`render -f ${example}`, { env: { KUBECONFIG: '/absent' } });
  const { stdout } = await cluster.kubectl(['create', '--dry-run=server', '-o', 'name', '-f', '-'], { input });
  t.strictSame(stdout.trim().split('\n').sort(), [
    'cronjob.batch/shop-daily-report',
    'deployment.apps/shop-deployment',
    'ingress.networking.k8s.io/shop-ingress',
    'service/shop-db',
    'service/shop-service',
    'statefulset.apps/shop-db',
  ]);
  const misspelt =
    'apiVersion: application.example.com/v1\nkind: Application\nmetadata: {name: a}\nspec:\n  imgae: a\n';
  await failsWith(t, 'render -', 'stdin:5: spec.imgae: unknown field', { input: misspelt });
  await failsWith(t, 'render absent.yaml', 'cannot read absent.yaml: no such file');
});

t.test('a wrong name gets one line from every command', async (t) => {
  for (const verb of ['status', 'wait', 'history', 'diff', 'promote', 'undo', 'pause']) {
    await failsWith(t, `${verb} shoe`, 'there is no Application "shoe" in the namespace "default"');
  }
});

t.test("kubectl's flags choose the cluster, the namespace and the caller", async (t) => {
  t.match(await plugin(`history shop --kubeconfig ${cluster.kubeconfig}`, { env: { KUBECONFIG: '/absent' } }), {
    code: 0,
  });
  await failsWith(t, 'status shop -n=other', 'in the namespace "other"');
  await failsWith(t, 'status shop --context absent', 'no context "absent"');
  await failsWith(t, 'status shop --token wrong', 'did not accept your credentials');
  await failsWith(t, 'pause shop --as visitor', 'User "visitor" cannot get');
  t.match(await plugin('history shop --as visitor --as-group a --as-group system:masters'), { code: 0 });
  await failsWith(t, `status shop -s https://127.0.0.1:${await freePort()}`, 'cannot reach the API server');
});

t.test('with no operator, nothing is taken for done', async (t) => {
  await failsWith(t, 'wait shop --timeout 1s', 'not Ready after 1s: the operator has not seen generation 1');
  await failsWith(t, 'restart shop', 'has no revision yet');
  await failsWith(t, 'abort shop --revision 1 --timeout 1s', 'the operator has not answered');
  await failsWith(t, 'wait shop --timeout soon', 'Write it as 30s');
});

const skip = process.platform !== 'linux' && "needs util-linux's script for a terminal";

t.test('a terminal gets colour, unless NO_COLOR is set', { skip }, async (t) => {
  const onTerminal = async (variables) => {
    const command = [
      '/usr/bin/env',
      '-u',
      'CI',
      '-u',
      'NO_COLOR',
      '-u',
      'FORCE_COLOR',
      'TERM=xterm-256color',
      ...variables,
    ];
    return (await cluster.run([...command, 'script', '-qec', 'kubectl-app status shop', '/dev/null'], { env })).stdout;
  };
  t.match(await onTerminal([]), '\u001b[33mPending');
  t.match(await onTerminal(['NO_COLOR=1']), /Phase: +Pending/);
});
