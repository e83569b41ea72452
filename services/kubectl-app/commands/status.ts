import type { IPod } from 'kubernetes-models/v1';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Application } from '#shared/api/application/types.ts';
import type { CacheMetrics } from '#shared/api/cache-metrics/types.ts';
import { cacheMetrics } from '#shared/api/kinds.ts';
import { Label, MANAGED } from '#shared/api/names.ts';
import { hasCode } from '#shared/kube/errors.ts';
import { pods } from '#shared/kube/resources.ts';
import { print, printData, redraw } from '../output.ts';
import type { Session } from '../session.ts';
import { podSummaryOf, statusView, type Overview } from '../status-view.ts';

/** Pods and figures change with no change to the Application, so all three are read again at this pace. */
const REFRESH = 1_000;

/** The tree is still worth showing to one who may read Applications alone, or where `cache-metrics` is absent. */
function unlessUnreadable(error: unknown): undefined {
  if (hasCode(error, 403, 404)) return undefined;
  throw error;
}

async function overviewOf(session: Session, application: Application): Promise<Overview> {
  const { client, namespace } = session;
  const labelSelector = `${MANAGED},${Label.name}=${session.name}`;
  const name = application.status?.rollout?.analysis;
  const [podList, judge] = await Promise.all([
    client.list<IPod>(pods, { namespace, labelSelector }, session.call()).catch(unlessUnreadable),
    name
      ? client.get<CacheMetrics>(cacheMetrics, { namespace, name }, session.call()).catch(unlessUnreadable)
      : undefined,
  ]);
  return { application, pods: podList?.items.map(podSummaryOf) ?? [], analysis: judge?.status?.analysis };
}

export async function status(session: Session, { watch, output }: { watch?: boolean; output?: string }): Promise<void> {
  let shown = '';
  do {
    const overview = await overviewOf(session, await session.application());
    const lines = statusView(overview);
    const state = output ? JSON.stringify(overview) : lines.join('\n');
    if (state !== shown) {
      if (watch && output === 'yaml') print('---');
      if (output) printData(overview, output);
      else if (watch) redraw(lines);
      else print(...lines);
    }
    shown = state;
    if (watch) await sleep(REFRESH);
  } while (watch);
}
