/** The statuses of the built-in workloads, in one shape. */
import type { KubeObject, StringMap } from '#shared/kube/object.ts';
import type { Millis } from '#shared/runtime/decision.ts';

export interface PodCounts {
  /** The counts describe the object's present spec. */
  current: boolean;
  wanted: number;
  total: number;
  /** Pods that the object's controller will not replace: they have its template, or are exempt from updates. */
  updated: number;
  ready: number;
  available: number;
  /** Why a Deployment cannot create pods. */
  failure?: string;
  /** For a StatefulSet that updates its pods: the template's hash, and the lowest ordinal that gets it. */
  update?: { hash: string; partition: number };
}

export interface JobView {
  outcome?: 'Complete' | 'Failed';
  endedAt?: Millis;
  message?: string;
  started: boolean;
  suspended: boolean;
}

type Count =
  | 'observedGeneration'
  | 'replicas'
  | 'updatedReplicas'
  | 'readyReplicas'
  | 'availableReplicas'
  | 'desiredNumberScheduled'
  | 'currentNumberScheduled'
  | 'updatedNumberScheduled'
  | 'numberReady'
  | 'numberAvailable'
  | 'ready'
  | 'succeeded'
  | 'failed';

interface RawCondition {
  type: string;
  status: string;
  message?: string;
  lastTransitionTime?: string;
}

export interface RawWorkload extends KubeObject {
  spec?: {
    replicas?: number;
    suspend?: boolean;
    template?: { metadata?: { annotations?: StringMap } };
    updateStrategy?: { type?: string; rollingUpdate?: { partition?: number } };
  };
  status?: Partial<Record<Count, number>> & {
    updateRevision?: string;
    conditions?: RawCondition[];
  };
}

function holding(raw: RawWorkload, ...types: string[]): RawCondition | undefined {
  return raw.status?.conditions?.find(({ type, status }) => types.includes(type) && status === 'True');
}

/** Each try names another pod, which would make the message change for ever. */
export function withoutPodName(message: string): string {
  return message.replace(/^Error creating: /, '').replace(/(pods?) "[^"]+"/i, 'a pod');
}

export function podCountsOf(kind: string, raw: RawWorkload): PodCounts {
  const { metadata, spec = {}, status = {} } = raw;
  const total = status.replicas ?? status.currentNumberScheduled ?? 0;
  const byHand = spec.updateStrategy?.type === 'OnDelete';
  const partition = spec.updateStrategy?.rollingUpdate?.partition ?? 0;
  const updated = status.updatedReplicas ?? status.updatedNumberScheduled ?? 0;
  const failure = holding(raw, 'ReplicaFailure')?.message;
  return {
    current: status.observedGeneration === metadata.generation,
    wanted: (kind === 'DaemonSet' ? status.desiredNumberScheduled : spec.replicas) ?? 0,
    total,
    updated: byHand ? total : Math.min(total, updated + partition),
    ready: status.readyReplicas ?? status.numberReady ?? 0,
    available: status.availableReplicas ?? status.numberAvailable ?? 0,
    failure: failure && withoutPodName(failure),
    update: status.updateRevision && !byHand ? { hash: status.updateRevision, partition } : undefined,
  };
}

export function jobOf(raw: RawWorkload): JobView {
  const end = holding(raw, 'Complete', 'Failed');
  const { ready = 0, succeeded = 0, failed = 0 } = raw.status ?? {};
  return {
    outcome: end?.type as JobView['outcome'],
    endedAt: end?.lastTransitionTime ? Date.parse(end.lastTransitionTime) : undefined,
    message: end?.message,
    started: ready + succeeded + failed > 0,
    suspended: raw.spec?.suspend === true,
  };
}
