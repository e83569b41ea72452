/** Draws an app: its state, its rollout and analysis, and a tree of its workloads and pods. */
import type { IPod } from 'kubernetes-models/v1';
import type { Application, RolloutStatus } from '#shared/api/application/types.ts';
import type { CacheMetrics } from '#shared/api/cache-metrics/types.ts';
import { Label } from '#shared/api/names.ts';
import { oneLine, paint, paintState, table } from './output.ts';
import { explain } from './standing.ts';

type Analysis = NonNullable<NonNullable<CacheMetrics['status']>['analysis']>;

export interface PodSummary {
  name: string;
  workload: string;
  /** For a Deployment's pod: which one. The main workload has several during a rollout. */
  deployment?: string;
  state: string;
  restarts: number;
  image: string;
}

export interface Overview {
  application: Application;
  pods: PodSummary[];
  analysis?: Analysis;
}

interface Branch {
  cells: string[];
  branches?: Branch[];
}

const BAR_WIDTH = 20;
const MAX_PODS = 10;

function stateOf({ metadata, status }: IPod): string {
  if (metadata?.deletionTimestamp) return 'Terminating';
  if (status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True')) return 'Ready';
  if (status?.phase === 'Succeeded') return 'Completed';
  const containers = [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])];
  const troubles = containers.map(({ state }) => state?.waiting?.reason ?? state?.terminated?.reason);
  const trouble = troubles.find((reason) => reason !== undefined && reason !== 'Completed');
  return trouble ?? status?.reason ?? (status?.phase === 'Running' ? 'NotReady' : (status?.phase ?? 'Pending'));
}

/** A ReplicaSet is named as its Deployment, with a hash. */
function deploymentOf({ metadata }: IPod): string | undefined {
  return metadata?.ownerReferences?.find(({ kind }) => kind === 'ReplicaSet')?.name.replace(/-[^-]+$/, '');
}

export function podSummaryOf(pod: IPod): PodSummary {
  return {
    name: pod.metadata?.name ?? '',
    workload: pod.metadata?.labels?.[Label.component] ?? '',
    deployment: deploymentOf(pod),
    state: stateOf(pod),
    restarts: (pod.status?.containerStatuses ?? []).reduce((sum, { restartCount }) => sum + restartCount, 0),
    image: pod.spec?.containers[0]?.image ?? '',
  };
}

function rolloutLine({ revision, state = '', step, steps, weight }: RolloutStatus): string {
  const filled = Math.ceil(((weight ?? 0) * BAR_WIDTH) / 100);
  const bar = `[${paint('cyan', '█'.repeat(filled))}${'░'.repeat(BAR_WIDTH - filled)}] ${weight ?? 0}%`;
  const parts = [
    weight !== undefined && state !== 'RolledBack' && bar,
    `revision ${String(revision)}`,
    step && steps && `step ${step} of ${steps}`,
    paintState(state),
  ];
  return parts.filter(Boolean).join('  ');
}

function analysisRows({ verdict, figures }: Analysis): string[][] {
  const rows = figures.map(({ metric, verdict, message }) => [oneLine(metric), paintState(verdict), oneLine(message)]);
  return [['Analysis:', paintState(verdict)], ...table(rows).map((line) => ['', line])];
}

/** Those in trouble come first, since only the first few are shown. */
function podBranches(pods: PodSummary[]): Branch[] {
  const isWell = ({ state }: PodSummary): number => Number(state === 'Ready' || state === 'Completed');
  const shown = pods.toSorted((a, b) => isWell(a) - isWell(b)).slice(0, MAX_PODS);
  const branches = shown.map(({ name, state, image, restarts }) => ({
    cells: [`Pod/${name}`, paintState(state), oneLine(image), restarts > 0 ? `restarts: ${restarts}` : ''],
  }));
  return pods.length > MAX_PODS ? [...branches, { cells: [`and ${pods.length - MAX_PODS} more`] }] : branches;
}

function branchesOf({ application: { status }, pods }: Overview): Branch[] {
  const workloads = (status?.detail?.workloads ?? []).flatMap((workload): Branch[] => {
    const { name, type = '', objectName = name, state = '', replicas, readyReplicas = 0, revision } = workload;
    const counts = replicas === undefined ? '' : `${readyReplicas}/${replicas} ready`;
    const cells = [`${type}/${objectName}`, paintState(state), counts, revision ? `revision ${revision}` : ''];
    const own = pods.filter((pod) => pod.workload === name);
    const tracks = Map.groupBy(own, ({ deployment = objectName }) => deployment);
    const others = [...tracks].filter(([track]) => track !== objectName);
    return [
      { cells, branches: podBranches(tracks.get(objectName) ?? []) },
      ...others.map(([track, its]) => ({ cells: [`Deployment/${track}`], branches: podBranches(its) })),
    ];
  });
  if (!status?.serviceName) return workloads;
  return [...workloads, { cells: [`Service/${status.serviceName}`, paintState(status.serviceStatus ?? '')] }];
}

function drawn(branches: Branch[], indent = ''): string[][] {
  return branches.flatMap(({ cells: [label = '', ...rest], branches: inner = [] }, index) => {
    const [joint, stem] = index === branches.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
    return [[indent + joint + label, ...rest], ...drawn(inner, indent + stem)];
  });
}

export function statusView(overview: Overview): string[] {
  const { metadata, spec, status = {} } = overview.application;
  const { phase = 'Pending', currentRevision, currentVersion, rollout } = status;
  const facts = [
    ['Phase:', paintState(phase) + (spec.paused ? ', paused' : '')],
    ['Reason:', oneLine(explain(overview.application))],
  ];
  const version = currentVersion ? ` (${oneLine(currentVersion)})` : '';
  if (currentRevision) facts.push(['Serving:', `revision ${currentRevision}${version}`]);
  if (rollout && rollout.state !== 'Complete') facts.push(['Rollout:', rolloutLine(rollout)]);
  if (overview.analysis) facts.push(...analysisRows(overview.analysis));
  return [...table(facts), '', paint('bold', `Application/${metadata.name}`), ...table(drawn(branchesOf(overview)))];
}
