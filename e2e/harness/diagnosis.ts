/** What a developer would look at first when a wait fails. */
import { stringify } from 'yaml';
import type { Application } from '#shared/api/application/types.ts';
import { applications } from '#shared/api/kinds.ts';
import { pods } from '#shared/kube/resources.ts';
import { SERVICES } from '../cluster/plan.ts';
import type { Outcome } from '../cluster/run.ts';
import { messageOf } from '../cluster/wait.ts';
import type { ObservedCluster } from './observed-cluster.ts';
import { isReady, type Pod } from './pod.ts';

const lastLines = (lines: string[], count: number): string => lines.slice(-count).join('\n');

export async function diagnose(cluster: ObservedCluster, namespace: string): Promise<string> {
  const kubectl = (args: string[]): Promise<Outcome> =>
    cluster.kubectl(['--namespace', namespace, ...args], { mayFail: true });
  const table = async (...args: string[]): Promise<string> => {
    const { stdout, stderr } = await kubectl(['get', ...args]);
    return stdout || stderr;
  };
  const statusOf = ({ metadata: { name, generation }, status }: Application): string => {
    const conditions = status?.conditions?.map((one) => `${one.type}=${one.status} ${one.reason}: ${one.message}`);
    return stringify({ name, generation, ...status, conditions }, { lineWidth: 0 });
  };
  const sections: Record<string, () => Promise<string>> = {
    Applications: async () => (await cluster.api.list<Application>(applications, namespace)).map(statusOf).join('\n'),
    Objects: () => table('applicationrevisions,deployments,statefulsets,jobs,pods,services,pvc'),
    Events: async () => lastLines((await table('events', '--sort-by=.lastTimestamp')).split('\n'), 25),
  };
  const unready = (await cluster.api.list<Pod>(pods, namespace).catch(() => []))
    .filter((pod) => !isReady(pod))
    .slice(0, 4);
  for (const { metadata } of unready) {
    const args = ['logs', metadata.name, '--all-containers', '--tail=12'];
    sections[`Log of ${metadata.name}`] = async () => (await kubectl(args)).stdout;
  }
  for (const service of SERVICES) {
    sections[`Log of ${service}`] = async () => {
      const lines = (await cluster.operator.logs(service)).split('\n');
      const relevant = lines.filter((line) => line.includes(namespace) || /^[^{]/.test(line));
      return lastLines(relevant, 15);
    };
  }
  const texts = Object.entries(sections).map(async ([title, read]) => {
    const text = (await read().catch(messageOf)).trim();
    return text && `== ${title}\n${text}\n`;
  });
  return (await Promise.all(texts)).join('');
}
