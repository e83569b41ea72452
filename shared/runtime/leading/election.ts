/**
 * Leader election on a Lease. There is no fencing: a leader stops writing at its renew deadline, which comes
 * well before any standby takes the lease to have run out.
 */
import type { Logger } from 'pino';
import type { KubeClient } from '#shared/kube/client.ts';
import { hasCode, messageOf } from '#shared/kube/errors.ts';
import type { KubeObject } from '#shared/kube/object.ts';
import { leases } from '#shared/kube/resources.ts';
import { type Clock, pause, withDeadline } from '../clock.ts';
import type { Millis } from '../decision.ts';

export interface Lease extends KubeObject {
  spec?: {
    holderIdentity?: string;
    leaseDurationSeconds?: number;
    acquireTime?: string;
    renewTime?: string;
    leaseTransitions?: number;
  };
}

export interface ElectionOptions {
  /** One of its own, so that a Lease call never waits behind another. */
  client: Pick<KubeClient, 'get' | 'create' | 'replace'>;
  clock: Clock;
  log: Logger;
  lease: { namespace: string; name: string };
  identity: string;
  timing: { leaseDurationSeconds: number; renewDeadlineSeconds: number; retryPeriodSeconds: number };
}

export class Election {
  /** Another replica has held the lease since this one began to look, and so may have written. */
  contested = false;
  readonly #options: ElectionOptions;
  #record?: Lease;
  /** On our own clock, from when we saw the record change. The holder's clock may say anything. */
  #freeAt = -Infinity;
  #leadsUntil = -Infinity;
  #news = new AbortController();
  #stopped = false;
  #renewing?: Promise<unknown>;

  constructor(options: ElectionOptions) {
    this.#options = options;
  }

  get leading(): boolean {
    return this.#options.clock.now() < this.#leadsUntil;
  }

  /** Reads the Lease. A failure is only logged, since the next read may do better. */
  async look(): Promise<boolean> {
    const { client, lease } = this.#options;
    try {
      this.#observe(await this.#call((signal) => client.get<Lease>(leases, lease, { signal })));
      return true;
    } catch (error) {
      this.contested = true;
      this.#complain(error);
      return false;
    }
  }

  /** For a watch on the Lease: a standby reads it now, not at its next retry. */
  hint(): void {
    if (!this.leading) this.#news.abort();
  }

  /** True once this replica leads. False if it was stopped first. */
  async acquire(beforeWaiting?: () => void): Promise<boolean> {
    const { clock, timing } = this.#options;
    while (!this.#isStopped()) {
      this.#news = new AbortController();
      const mayTry = (await this.look()) && (clock.now() >= this.#freeAt || this.#isOurs());
      if (mayTry && !this.#isStopped() && (await (this.#renewing = this.#claim()))) return !this.#isStopped();
      beforeWaiting?.();
      const untilFree = this.#freeAt > clock.now() ? this.#freeAt - clock.now() : Infinity;
      await pause(clock, Math.min(timing.retryPeriodSeconds * 1000, untilFree), this.#news.signal);
    }
    return false;
  }

  /** Renews the lease. Resolves with why it was lost, or with undefined after `release`. */
  async hold(): Promise<string | undefined> {
    const { clock, timing } = this.#options;
    for (;;) {
      this.#news = new AbortController();
      const delay = Math.min(timing.retryPeriodSeconds * 1000, this.#leadsUntil - clock.now());
      if (!this.#isStopped()) await pause(clock, delay, this.#news.signal);
      if (this.#isStopped()) return undefined;
      if (!this.leading) return `it was not renewed within ${timing.renewDeadlineSeconds} s`;
      await (this.#renewing = this.#renew());
      const holder = this.#record?.spec?.holderIdentity;
      if (holder && !this.#isOurs()) {
        this.#leadsUntil = -Infinity;
        return `${holder} holds it`;
      }
    }
  }

  /** Call it only once nothing more will be written. */
  async release(): Promise<void> {
    this.#stopped = true;
    this.#news.abort();
    await this.#renewing;
    this.#leadsUntil = -Infinity;
    const record = this.#record;
    if (!record || !this.#isOurs()) return;
    const released = { ...record, spec: { ...record.spec, holderIdentity: '', renewTime: leaseTime() } };
    await this.#call((signal) => this.#options.client.replace(leases, released, { signal })).catch((error: unknown) => {
      this.#complain(error);
    });
  }

  async #renew(): Promise<void> {
    if ((await this.#claim()) || !this.leading || !(await this.look())) return;
    const isFree = !this.#record?.spec?.holderIdentity;
    if ((isFree || this.#isOurs()) && this.#options.clock.now() < this.#leadsUntil) await this.#claim();
  }

  async #claim(): Promise<boolean> {
    const { client, clock, lease, identity, timing } = this.#options;
    const record = this.#record;
    const sentAt = clock.now();
    const now = leaseTime();
    const transitions = record ? (record.spec?.leaseTransitions ?? 0) + 1 : 0;
    const spec = {
      ...(this.#isOurs() ? record?.spec : { acquireTime: now, leaseTransitions: transitions }),
      holderIdentity: identity,
      leaseDurationSeconds: timing.leaseDurationSeconds,
      renewTime: now,
    };
    const { apiVersion, kind } = leases;
    try {
      this.#record = await this.#call((signal) =>
        record
          ? client.replace<Lease>(leases, { ...record, spec }, { signal })
          : client.create<Lease>(leases, { apiVersion, kind, metadata: lease, spec }, { signal }),
      );
      this.#leadsUntil = sentAt + timing.renewDeadlineSeconds * 1000;
      return true;
    } catch (error) {
      if (!hasCode(error, 409)) this.#complain(error);
      return false;
    }
  }

  #observe(record: Lease | undefined): void {
    const before = this.#record;
    this.#record = record;
    if (record?.metadata.resourceVersion === before?.metadata.resourceVersion) return;
    // The holder of a deleted Lease may not know yet, so it gets its full time too.
    const { holderIdentity, leaseDurationSeconds } = (record ?? before)?.spec ?? {};
    const duration: Millis = (leaseDurationSeconds ?? this.#options.timing.leaseDurationSeconds) * 1000;
    this.#freeAt = holderIdentity ? this.#options.clock.now() + duration : -Infinity;
    if (holderIdentity || (before && record)) this.contested = true;
  }

  /** Half the renew deadline, so that a call on a dead connection leaves time for another. */
  #call<T>(send: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { clock, timing } = this.#options;
    const left = this.leading ? this.#leadsUntil - clock.now() : Infinity;
    return withDeadline(clock, Math.min(timing.renewDeadlineSeconds * 500, left), send);
  }

  #isOurs(): boolean {
    return this.#record?.spec?.holderIdentity === this.#options.identity;
  }

  #isStopped(): boolean {
    return this.#stopped;
  }

  #complain(error: unknown): void {
    const { log, lease } = this.#options;
    log.warn(`cannot use the Lease ${lease.namespace}/${lease.name}: ${messageOf(error)}`);
  }
}

/** The API server takes exactly six fractional digits. */
function leaseTime(): string {
  return new Date().toISOString().replace('Z', '000Z');
}
