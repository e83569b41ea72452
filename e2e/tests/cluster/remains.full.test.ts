import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import t from 'tap';
import { eventually, lacksPods, nodeCommand, ROOT } from '#e2e/harness/index.ts';
import { readPlan } from '#e2e/cluster/plan.ts';
import { removeAbandoned } from '#e2e/cluster/remains.ts';

t.setTimeout(600_000);

/** As a terminal starts a command: in a process group of its own. */
function startInGroup(t, ...args) {
  const [program, ...rest] = nodeCommand(...args);
  const child = spawn(program, rest, { cwd: ROOT, detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  t.teardown(() => child.kill());
  return child;
}

async function linesUntil(child, last) {
  const lines = [];
  for await (const line of createInterface({ input: child.stdout })) {
    lines.push(line);
    if (last.test(line)) break;
  }
  child.stdout.resume();
  return lines.join('\n');
}

async function startOwner(t, kind) {
  const script = `
    const { startMachine } = await import('./e2e/cluster/start.ts');
    const { plan, ended } = await startMachine({ kind: '${kind}', gateway: false });
    console.log(plan.dir);
    await ended();`;
  const owner = startInGroup(t, '--input-type=module', '--eval', script);
  return { owner, plan: readPlan(await linesUntil(owner, /./)) };
}

function processesOf({ dir }) {
  const mentionsDir = (pid) => {
    try {
      const traces = ['cmdline', 'cgroup'].map((file) => readFileSync(`/proc/${pid}/${file}`, 'utf8'));
      return [...traces, readlinkSync(`/proc/${pid}/cwd`)].some((trace) => trace.includes(basename(dir)));
    } catch {
      return false;
    }
  };
  return existsSync('/proc') ? readdirSync('/proc').filter((pid) => /^\d+$/.test(pid) && mentionsDir(pid)) : [];
}

function remainsOf(plan) {
  const mounts = existsSync('/proc/mounts') ? readFileSync('/proc/mounts', 'utf8').split('\n') : [];
  const folders = [plan.dir, ...(plan.cgroups ?? [])].filter((path) => existsSync(path));
  return [...processesOf(plan), ...folders, ...mounts.filter((mount) => mount.includes(plan.dir))];
}

async function leavesNothing(t, plan) {
  await eventually('the remains to go', () => remainsOf(plan).length === 0, {
    explain: () => remainsOf(plan).join('\n'),
  });
  const failure = () => fetch(`http://127.0.0.1:${plan.ports.api}`).catch(({ cause }) => cause.code);
  t.ok(await eventually("the API server's port to close", async () => (await failure()) === 'ECONNREFUSED'));
}

t.test('npm start ends with the demo answering, and Ctrl-C leaves nothing', { skip: lacksPods() }, async (t) => {
  const start = startInGroup(t, 'e2e/bootstrap.js', 'e2e/start.ts');
  const output = await linesUntil(start, /^Ready/);
  const [, url] = /\$ curl (\S+)/.exec(output);
  const plan = readPlan(dirname(/KUBECONFIG=(\S+)/.exec(output)[1]));
  t.equal(await (await fetch(url)).text(), 'Hello from v1\n');
  t.ok(existsSync(join(plan.dir, 'bin/kubectl-app')));
  t.ok(processesOf(plan).length > 20, 'the processes that must end are seen, those of pods too');

  process.kill(-start.pid, 'SIGINT');
  t.same(await once(start, 'exit'), [0, null]);
  await leavesNothing(t, plan);
});

t.test('a node whose owner is killed outright leaves nothing', { skip: lacksPods() }, async (t) => {
  const { owner, plan } = await startOwner(t, 'node');
  owner.kill('SIGKILL');
  await leavesNothing(t, plan);
});

t.test('a killed supervisor takes its processes along, and the next start removes its files', async (t) => {
  const { plan } = await startOwner(t, 'api');
  process.kill(plan.supervisorPid, 'SIGKILL');
  await eventually('the processes to end', () => processesOf(plan).length === 0);
  await eventually('the files to go', () => removeAbandoned().then(() => !existsSync(plan.dir)));
  await leavesNothing(t, plan);
});
