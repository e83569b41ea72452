/** A box has a cgroup of its own in every hierarchy, so that two boxes share no pod's cgroup. */
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { eventually } from './wait.ts';

const CGROUPS = '/sys/fs/cgroup';
const CONTROLLERS = '+cpu +cpuset +memory +pids';

export interface Hierarchy {
  at: string;
  type: string;
  options: string;
}

const linesOf = (file: string): string[] => readFileSync(file, 'utf8').split('\n').filter(Boolean);

export function hierarchies(): Hierarchy[] {
  return linesOf('/proc/mounts')
    .map((line) => line.split(' '))
    .map(([, at = '', type = '', options = '']) => ({ at, type, options }))
    .filter(({ at, type }) => /^cgroup2?$/.test(type) && at.startsWith(CGROUPS));
}

/** With cgroups v2 alone. A hybrid machine has a v2 hierarchy too, but with no controllers. */
export const isUnified = (): boolean => existsSync(join(CGROUPS, 'cgroup.controllers'));

function ownGroupIn({ at, type, options }: Hierarchy): string {
  const [, , path = '/'] =
    linesOf('/proc/self/cgroup')
      .map((line) => line.split(':'))
      .find(([, controllers = '']) =>
        type === 'cgroup2'
          ? controllers === ''
          : controllers.split(',').every((name) => options.split(',').includes(name)),
      ) ?? [];
  // In a container the hierarchy may be mounted from the process's own group downwards.
  return existsSync(join(at, path)) ? join(at, path, '.') : at;
}

/** Under v2 a group that holds processes cannot give controllers to its children, so look upwards for one that can. */
function nearestThatDelegates(group: string): string {
  try {
    writeFileSync(join(group, 'cgroup.subtree_control'), CONTROLLERS);
    return group;
  } catch (cause) {
    if (dirname(group).startsWith(CGROUPS)) return nearestThatDelegates(dirname(group));
    throw new Error(`No cgroup here can give a child the controllers ${CONTROLLERS}.`, { cause });
  }
}

export function placesForCgroups(name: string): string[] {
  const parents = hierarchies().map(ownGroupIn);
  return (isUnified() ? parents.map(nearestThatDelegates) : parents).map((parent) => join(parent, name));
}

export function enterCgroups(groups: readonly string[], pid: number): void {
  for (const group of groups) {
    mkdirSync(group);
    for (const file of isUnified() ? [] : ['cpuset.cpus', 'cpuset.mems']) {
      if (existsSync(join(group, file))) writeFileSync(join(group, file), readFileSync(join(group, '..', file)));
    }
    writeFileSync(join(group, 'cgroup.procs'), String(pid));
  }
}

/** Under v2 the kubelet needs the box's root group empty, with its controllers handed down. */
export async function vacate(group: string): Promise<void> {
  mkdirSync(join(group, 'machine'), { recursive: true });
  await eventually(`${group} to hand down its controllers`, () => {
    for (const pid of linesOf(join(group, 'cgroup.procs'))) writeFileSync(join(group, 'machine/cgroup.procs'), pid);
    writeFileSync(join(group, 'cgroup.subtree_control'), CONTROLLERS);
    return true;
  });
}

function removeTree(group: string): void {
  for (const entry of readdirSync(group, { withFileTypes: true })) {
    if (entry.isDirectory()) removeTree(join(group, entry.name));
  }
  rmdirSync(group);
}

/** A group can be removed only when its last process has ended, so this also waits for that. */
export async function removeCgroups(groups: readonly string[]): Promise<void> {
  await eventually('the cgroups to empty', () => {
    groups.filter((group) => existsSync(group)).forEach(removeTree);
    return true;
  });
}
