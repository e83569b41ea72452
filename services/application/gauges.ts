/** The service's own Prometheus metrics. Only the leader reports them, so that sums count each app once. */
import type { Application } from '#shared/api/application/types.ts';
import { conditionOf } from '#shared/api/conditions.ts';
import type { Runtime, Store } from '#shared/runtime/controller.ts';
import type { ConfigSlots } from './config/slots.ts';

export function exposeGauges(runtime: Runtime, store: Store<Application>, slots: ConfigSlots): void {
  const apps = (): Application[] =>
    runtime.leading ? [...store.values()].filter(({ metadata }) => runtime.inShard(metadata.labels)) : [];
  runtime.metrics.gauge({
    name: 'application_apps',
    help: 'Applications by namespace and phase.',
    labelNames: ['namespace', 'phase'],
    collect() {
      this.reset();
      for (const { metadata, status } of apps())
        this.inc({ namespace: metadata.namespace, phase: status?.phase ?? 'Pending' });
    },
  });
  runtime.metrics.gauge({
    name: 'application_stalled',
    help: '1 for each Application that needs a person, with the reason.',
    labelNames: ['namespace', 'application', 'reason'],
    collect() {
      this.reset();
      for (const app of apps()) {
        const { status, reason } = conditionOf(app, 'Stalled') ?? {};
        if (status === 'True')
          this.set({ namespace: app.metadata.namespace, application: app.metadata.name, reason }, 1);
      }
    },
  });
  runtime.metrics.gauge({
    name: 'application_config_releases',
    help: 'Releases that config alone started, by whether they run or wait for their turn.',
    labelNames: ['state'],
    collect() {
      for (const [state, count] of Object.entries(slots.counts)) this.set({ state }, count);
    },
  });
}
