/** The parts of the status that move often. */
import type { ApplicationStatus, WorkloadStatus } from '#shared/api/application/types.ts';
import { MAIN } from '#shared/api/names.ts';
import { services } from '#shared/kube/resources.ts';
import { labelsOf } from '#shared/manifests/manifest.ts';
import { workloadName } from '#shared/manifests/names.ts';
import { isReady, tendedWorkload } from '../children/health.ts';
import { maybeRevision, objectOf, type Pass, type Running, runningWorkloads } from '../release/context.ts';
import { childKey } from '../observe/observed.ts';
import type { ChildPlan } from '../children/child-plan.ts';
import { deploymentOf } from '../release/drivers/tracks.ts';

export type Counts = Pick<ApplicationStatus, 'deploymentStatus' | 'serviceStatus' | 'detail'>;

function stateOf(pass: Pass, { workload }: Running, children: ChildPlan[]): string {
  const child = tendedWorkload(pass, children, workload.name);
  if (workload.type === 'Job')
    return pass.ledger.jobs[workload.name]?.outcome ?? (child?.problem ? 'Blocked' : 'Running');
  if (child?.state === 'Blocked' || child?.state === 'Unmanaged') return child.state;
  if (!child || !isReady(pass.seen, child)) return 'Progressing';
  return workload.type === 'CronJob' ? 'Scheduled' : 'Ready';
}

/** In the order of the spec, with those that wait for their turn and those that are yet to be removed. */
function workloadsOf(pass: Pass, children: ChildPlan[]): WorkloadStatus[] {
  const { ledger, seen } = pass;
  const all = new Map<string, WorkloadStatus>();
  for (const { name, type } of maybeRevision(pass, ledger.attempt?.revision ?? ledger.live)?.workloads.values() ?? []) {
    all.set(name, { name, type, state: 'Waiting' });
  }
  for (const running of runningWorkloads(pass)) {
    const { name, type } = running.workload;
    const pods = objectOf(pass, running.workload)?.pods;
    all.set(name, {
      ...{ name, type, objectName: workloadName(seen.app.metadata.name, running.workload, ledger.track) },
      ...{ revision: running.revision.number, replicas: pods?.wanted, readyReplicas: pods?.ready },
      state: stateOf(pass, running, children),
    });
  }
  return [...all.values()];
}

export function countsOf(pass: Pass, children: ChildPlan[], serviceName: string | undefined): Counts {
  const { ledger, seen } = pass;
  const workloads = workloadsOf(pass, children);
  if (!(MAIN in ledger.running)) return { detail: { workloads } };
  const { wanted = 0, total = 0, ready = 0, available = 0 } = deploymentOf(pass, ledger.track)?.pods ?? {};
  const labels = Object.entries(labelsOf(seen.app.metadata.name, MAIN, ledger.track));
  const selector = labels.map(([key, value]) => `${key}=${value}`).join(',');
  const hasService = serviceName !== undefined && seen.children.has(childKey(services.kind, serviceName));
  return {
    deploymentStatus: `${ready}/${wanted} ready`,
    serviceStatus: serviceName && (hasService ? (ready > 0 ? 'Ready' : 'NoEndpoints') : 'Pending'),
    detail: { replicas: total, readyReplicas: ready, availableReplicas: available, selector, workloads },
  };
}
