/**
 * The model's pods. An image's name says how it behaves: `bad…` exits at once and is never ready, `crashing…` is ready
 * for ten seconds after each start, `flaky…` runs and fails every analysis, and any other works.
 */
import type { IContainerStatus, IPodStatus } from 'kubernetes-models/v1';
import { timestampOf } from '#shared/api/conditions.ts';
import type { Millis } from '#shared/runtime/decision.ts';
import type { ModelPod } from './objects.ts';

const UPTIME: Millis = 10_000;
const BACK_OFF: Millis = 10_000;

export function isBad(image = ''): boolean {
  return image.startsWith('bad');
}

/** When a pod that has crashed is started again. */
export function restartTime({ image, ready, evicted, crashedAt }: ModelPod): Millis | undefined {
  return ready || evicted || isBad(image) || crashedAt === undefined ? undefined : crashedAt + BACK_OFF;
}

/** The kubelet's next move. */
export function afterKubelet(pod: ModelPod, now: Millis): ModelPod {
  if (pod.evicted) return pod;
  if (isBad(pod.image)) return { ...pod, crashedAt: pod.crashedAt ?? now };
  if (!pod.ready) return now < (restartTime(pod) ?? now) ? pod : { ...pod, ready: true, startedAt: now };
  const crashes = pod.image.startsWith('crashing') && now - (pod.startedAt ?? now) >= UPTIME;
  return crashes ? { ...pod, ready: false, crashedAt: now } : pod;
}

function containerStatusOf({ image, ready, startedAt = 0, crashedAt }: ModelPod): IContainerStatus {
  const hasCrashed = crashedAt !== undefined;
  const waiting = { reason: hasCrashed ? 'CrashLoopBackOff' : 'ContainerCreating' };
  return {
    name: 'app',
    image,
    imageID: image,
    ready,
    restartCount: hasCrashed ? 1 : 0,
    state: ready ? { running: { startedAt: timestampOf(startedAt) } } : { waiting },
    lastState: hasCrashed ? { terminated: { exitCode: 1, finishedAt: timestampOf(crashedAt) } } : {},
  };
}

export function statusOfPod(pod: ModelPod): IPodStatus {
  if (pod.evicted) return { phase: 'Failed', reason: 'Evicted' };
  const conditions = [{ type: 'Ready', status: pod.ready ? 'True' : 'False' }];
  return { phase: 'Running', conditions, containerStatuses: [containerStatusOf(pod)] };
}
