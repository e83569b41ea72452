/** What holds for every Application at the end of every test. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Application } from '#shared/api/application/types.ts';
import { holds } from '#shared/api/conditions.ts';
import { applications } from '#shared/api/kinds.ts';
import { unlessNotFound } from '../cluster/api.ts';
import { eventually, explained } from '../cluster/wait.ts';
import type { Write } from './audit.ts';
import { diagnose } from './diagnosis.ts';
import type { ObservedCluster } from './observed-cluster.ts';

/** Longer than the two seconds for which the controller may hold back a change of status. */
const QUIET_MS = 2500;
const REFUSALS = [400, 403, 422];

/** Each way in which an Application's status contradicts itself. */
export function contradictionsOf(app: Application): string[] {
  const { conditions = [], observedGeneration, phase, currentRevision, latestRevision } = app.status ?? {};
  const is = (type: string): boolean => holds(app, type);
  const types = conditions.map(({ type }) => type);
  const faults = {
    'Ready or Available is missing': !types.includes('Ready') || !types.includes('Available'),
    'a condition has no reason': conditions.some(({ reason }) => !reason),
    'a condition is of another generation': conditions.some((one) => one.observedGeneration !== observedGeneration),
    'it is both Reconciling and Stalled': is('Reconciling') && is('Stalled'),
    'it is Ready, yet Reconciling or Stalled': is('Ready') && (is('Reconciling') || is('Stalled')),
    'it is Ready, yet not Available': is('Ready') && !is('Available'),
    'it is not Ready, yet neither Reconciling nor Stalled': !is('Ready') && !is('Reconciling') && !is('Stalled'),
    'it is Ready, yet its latest revision does not serve': is('Ready') && currentRevision !== latestRevision,
    'its phase is Running, yet it is not Ready': phase === 'Running' && !is('Ready'),
    'it is Ready, yet its phase says otherwise': is('Ready') && phase !== 'Running' && phase !== 'Degraded',
  };
  return Object.entries(faults).flatMap(([fault, found]) => (found ? `${app.metadata.name}: ${fault}` : []));
}

/** Makes the controller look at each Application again, and returns the writes that follow. */
async function writesWhenWoken(cluster: ObservedCluster, namespace: string, apps: Application[]): Promise<string[]> {
  const writes = cluster.recordWrites(namespace);
  const annotations = { 'e2e.test/woken': String(Date.now()) };
  for (const { metadata } of apps) await cluster.api.patch(applications, metadata, { metadata: { annotations } });
  await sleep(QUIET_MS);
  const all = writes();
  const wordsFor = ({ verb, resource, name = '' }: Write): string => `${verb} ${resource} ${name}`;
  // What was refused is tried again, ever less often: a quota may have been raised meanwhile.
  const isSlowRetry = (write: Write): boolean =>
    REFUSALS.includes(write.code ?? 0) && all.filter((other) => wordsFor(other) === wordsFor(write)).length === 1;
  // Samples go on for as long as an app runs.
  return all.filter((write) => write.resource !== 'cachemetrics/status' && !isSlowRetry(write)).map(wordsFor);
}

/** Passes over an Application that no controller has seen. */
export async function checkSettled(cluster: ObservedCluster, namespace: string): Promise<void> {
  const explain = (): Promise<string> => diagnose(cluster, namespace);
  const seen = async (): Promise<Application[]> => {
    const apps = await cluster.api.list<Application>(applications, namespace).catch(unlessNotFound);
    return apps?.filter(({ status }) => (status?.observedGeneration ?? -1) >= 0) ?? [];
  };
  let faults: string[] = [];
  const isQuiet = async (): Promise<boolean> => {
    const apps = await seen();
    faults = apps.flatMap(contradictionsOf);
    if (apps.length === 0 || faults.length > 0) return true;
    const writes = await writesWhenWoken(cluster, namespace, apps);
    if (writes.length > 0) throw new Error(`The operator still writes: ${writes.join(', ')}.`);
    faults = (await seen()).flatMap(contradictionsOf);
    return true;
  };
  await eventually(`${namespace} to settle`, isQuiet, { seconds: 90, explain });
  if (faults.length > 0) throw explained(`The conditions disagree. ${faults.join('; ')}.`, await explain());
}
