/** Whether this replica may write: by election, or because it is the only one. */
import { createHash } from 'node:crypto';
import { KubeClient } from '#shared/kube/client.ts';
import type { Connection } from '#shared/kube/kubeconfig.ts';
import { leases } from '#shared/kube/resources.ts';
import type { TransportOptions } from '#shared/kube/transport.ts';
import { Election } from './election.ts';
import type { CommonSettings } from '../settings.ts';
import { type WatchContext, Watcher } from '../watching/watcher.ts';

export type Leadership = Pick<Election, 'leading' | 'contested' | 'look' | 'acquire' | 'hold' | 'release'>;

export interface LeadershipContext extends Omit<WatchContext, 'client'> {
  connection: Connection;
  transport: TransportOptions;
  identity: string;
  leaseName: string;
}

/** Two shards that shared a Lease would take turns, so the default name depends on the selector. */
export function leaseNameOf(service: string, { leaderElection, shardSelector }: CommonSettings): string {
  const shard = shardSelector && `-${createHash('sha256').update(shardSelector).digest('hex').slice(0, 8)}`;
  return leaderElection.leaseName || `${service}-controller${shard}`;
}

export function leadershipFor(timing: CommonSettings['leaderElection'], context: LeadershipContext): Leadership {
  return timing.enabled ? elected(timing, context) : unopposed();
}

function elected(timing: CommonSettings['leaderElection'], context: LeadershipContext): Leadership {
  const { connection, transport, clock, log, identity, leaseName: name } = context;
  const { namespace } = connection;
  const client = new KubeClient(connection, transport);
  const election = new Election({ client, clock, log, identity, timing, lease: { namespace, name } });
  const hint = (): void => {
    election.hint();
  };
  const watcher = new Watcher(
    { ...context, client },
    {
      resource: leases,
      selection: { namespace, fieldSelector: `metadata.name=${name}`, metadataOnly: true },
      sink: { keep: () => undefined, listed: hint, changed: hint },
    },
  );
  return {
    get leading() {
      return election.leading;
    },
    get contested() {
      return election.contested;
    },
    look: () => election.look(),
    async acquire() {
      // A free Lease needs no watch, and its list and handshakes would hold up the claim.
      let watching: Promise<void> | undefined;
      const acquired = await election.acquire(() => void (watching ??= watcher.run()));
      watcher.stop();
      return acquired;
    },
    hold: () => election.hold(),
    async release() {
      await election.release();
      await client.close();
    },
  };
}

function unopposed(): Leadership {
  const released = Promise.withResolvers<undefined>();
  const leadership = {
    leading: false,
    contested: false,
    look: () => Promise.resolve(true),
    acquire: () => Promise.resolve((leadership.leading = true)),
    hold: () => released.promise,
    release() {
      leadership.leading = false;
      released.resolve(undefined);
      return Promise.resolve();
    },
  };
  return leadership;
}
