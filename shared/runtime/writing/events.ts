/** Sends Kubernetes Events beside the reconciles. A repeat raises the count of the first, and a flood is dropped. */
import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import pLimit, { type LimitFunction } from 'p-limit';
import type { Logger } from 'pino';
import type { KubeClient } from '#shared/kube/client.ts';
import { hasCode, messageOf } from '#shared/kube/errors.ts';
import { events } from '#shared/kube/resources.ts';
import type { Clock } from '../clock.ts';
import { FIELD_MANAGER, type Millis, type Event } from '../decision.ts';

export interface EventContext {
  client: KubeClient;
  clock: Clock;
  log: Logger;
  component: string;
  instance: string;
  guard: () => void;
}

interface Series {
  name: string;
  count: number;
  firstTimestamp: string;
  sentAt: Millis;
  /** The last send, which the next must follow. It gives whether the Event exists. */
  stored: Promise<boolean>;
}

/** The Events of one namespace that have yet to be sent. */
interface Line {
  waiting: number;
  limit: LimitFunction;
}

/** Past this many, a repeat is counted, and sent only if the last send is old enough. */
const PROMPT_REPEATS = 5;
const SLOW_REPEAT = 300_000;
export const MAX_WAITING = 2_000;
/** So many of a namespace's Events may wait even when others have filled the queue. */
export const RESERVED_WAITING = 100;
/** A namespace whose Events hang on a webhook leaves room for the others'. */
const IN_FLIGHT = { all: 8, namespace: 4 };
const MAX_MESSAGE = 1_024;

export class EventRecorder {
  readonly #context: EventContext;
  readonly #series = new LRUCache<string, Series>({ max: 2_048 });
  readonly #limit = pLimit(IN_FLIGHT.all);
  readonly #lines = new Map<string, Line>();
  readonly #sending = new Set<Promise<boolean>>();

  constructor(context: EventContext) {
    this.#context = context;
  }

  record(event: Event): void {
    const { about, type, reason, message } = event;
    const now = this.#context.clock.now();
    const identity = JSON.stringify([about.target.uid, type, reason, message]);
    const series = this.#series.get(identity) ?? newSeries(about.target.name);
    this.#series.set(identity, series);
    series.count++;
    if (series.count > PROMPT_REPEATS && now - series.sentAt < SLOW_REPEAT) return;
    const { namespace } = about.target;
    const line = this.#lines.get(namespace) ?? { waiting: 0, limit: pLimit(IN_FLIGHT.namespace) };
    if (this.#sending.size >= MAX_WAITING && line.waiting >= RESERVED_WAITING) return;
    this.#lines.set(namespace, line);
    line.waiting++;
    series.sentAt = now;
    // Only the head of each namespace's line joins the common one, so a flood does not stand before the others.
    const send = (exists: boolean): Promise<boolean> => this.#limit(() => this.#send(event, series, exists));
    const sending = series.stored.then((exists) => line.limit(send, exists));
    series.stored = sending;
    this.#sending.add(sending);
    void sending.then(() => {
      this.#sending.delete(sending);
      if (--line.waiting === 0) this.#lines.delete(namespace);
    });
  }

  async flush(): Promise<void> {
    await Promise.all(this.#sending);
  }

  async #send(event: Event, { name, count, firstTimestamp }: Series, exists: boolean): Promise<boolean> {
    const { client, log, component, instance, guard } = this.#context;
    const { resource, target } = event.about;
    const metadata = { namespace: target.namespace, name };
    const latest = { count, lastTimestamp: new Date().toISOString() };
    const options = { guard, fieldManager: FIELD_MANAGER };
    const object = {
      apiVersion: events.apiVersion,
      kind: events.kind,
      metadata,
      involvedObject: { apiVersion: resource.apiVersion, kind: resource.kind, ...target },
      type: event.type,
      reason: event.reason,
      message: event.message.slice(0, MAX_MESSAGE).toWellFormed(),
      source: { component },
      reportingComponent: component,
      reportingInstance: instance,
      firstTimestamp,
      ...latest,
    };
    const createIfExpired = (error: unknown): Promise<unknown> => {
      if (!hasCode(error, 404)) throw error;
      return client.create(events, object, options);
    };
    try {
      if (exists) await client.patch(events, metadata, latest, options).catch(createIfExpired);
      else await client.create(events, object, options);
      return true;
    } catch (error) {
      // A namespace that is being deleted takes no Events.
      const level = hasCode(error, 404, 409) || /being terminated/.test(messageOf(error)) ? 'debug' : 'warn';
      log[level](`cannot record the Event ${event.reason} on ${target.namespace}/${target.name}: ${messageOf(error)}`);
      return exists || hasCode(error, 409);
    }
  }
}

function newSeries(objectName: string): Series {
  const name = `${objectName.slice(0, 200).replace(/[.-]+$/, '')}.${randomBytes(8).toString('hex')}`;
  return {
    name,
    count: 0,
    firstTimestamp: new Date().toISOString(),
    sentAt: -Infinity,
    stored: Promise.resolve(false),
  };
}
