/** Furnishes the box's new namespaces. It gets no route out, and nothing that it mounts or sets reaches the host. */
import { existsSync, mkdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { hierarchies } from '../cgroups.ts';
import { NODE_IP, NODE_NAME, SERVICE_CIDR } from '../plan.ts';
import { run } from '../run.ts';

/** The kubelet writes these at start, and they hold for the whole kernel. */
const KERNEL_WIDE = [
  'vm/overcommit_memory',
  'vm/panic_on_oom',
  'kernel/panic',
  'kernel/panic_on_oops',
  'kernel/keys/root_maxkeys',
  'kernel/keys/root_maxbytes',
];

async function mount(type: string, at: string, options = 'rw'): Promise<void> {
  mkdirSync(at, { recursive: true });
  await run(['mount', '-t', type, '-o', options, type, at]);
}

async function cover(file: string, content: string): Promise<void> {
  const copy = resolve(`cover${file.replaceAll('/', '.')}`);
  writeFileSync(copy, content);
  await run(['mount', '--bind', copy, file]);
}

async function sealNetwork(): Promise<void> {
  // Both ends of the pair stay in here, and there is no default route.
  const commands = [
    'link set lo up',
    'link add eth0 type veth peer name eth0-peer',
    `address add ${NODE_IP}/24 dev eth0`,
    'link set eth0 up',
    'link set eth0-peer up',
    `route add ${SERVICE_CIDR} dev eth0`,
  ];
  await run(['ip', '-batch', '-'], { input: commands.join('\n') + '\n' });
  writeFileSync('/proc/sys/net/ipv4/ip_forward', '1');
  writeFileSync('/proc/sys/kernel/hostname', NODE_NAME);
  if (!existsSync('/etc/resolv.conf')) {
    // It is a link into /run, which is empty in here.
    const target = resolve('/etc', readlinkSync('/etc/resolv.conf'));
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, '');
  }
  await cover('/etc/resolv.conf', `nameserver ${NODE_IP}\nsearch svc.cluster.local\noptions ndots:4\n`);
}

/**
 * A connection that leaves before kube-proxy has a rule for its Service is tracked, untranslated, for two minutes.
 * A later one that draws the same source port then fails too. One that is refused here is never tracked.
 */
async function refuseUnknownServices(): Promise<void> {
  for (const chain of ['OUTPUT', 'FORWARD']) {
    await run(['iptables', '--append', chain, '--destination', SERVICE_CIDR, '--jump', 'REJECT']);
  }
}

/** Mounted afresh, each hierarchy has the box's own cgroup for its root. */
async function remountCgroups(): Promise<void> {
  const before = hierarchies();
  await mount('tmpfs', '/sys/fs/cgroup');
  for (const { at, type, options } of before) await mount(type, at, options);
}

export async function seal(): Promise<void> {
  for (const at of ['state', '/run', '/var/lib/kubelet', '/var/lib/cni', '/var/log/pods', '/var/log/containers']) {
    await mount('tmpfs', resolve(at));
  }
  for (const key of KERNEL_WIDE) await cover(`/proc/sys/${key}`, readFileSync(`/proc/sys/${key}`, 'utf8'));
  await remountCgroups();
  await sealNetwork();
  await refuseUnknownServices();
  await run(['mount', '--make-rshared', '/']);
}
