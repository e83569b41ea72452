/** Where an entry's content comes from: the Application itself, a ConfigMap or a config centre. */
import type { Millis } from '#shared/runtime/decision.ts';
import { ContentError } from './documents/variable.ts';
import type { FailureReason, Resolution, Resolved } from './resolution.ts';

/** One entry's hold on its origin. While it lasts, a change there wakes the app. */
export interface Subscription {
  current(): Resolution;
  end?(): void;
}

export const PENDING: Resolution = { state: 'Pending' };

export function failed(reason: FailureReason, message: string, since: Millis = Date.now()): Resolution {
  return { state: 'Failed', reason, message, since };
}

export function constant(resolution: Resolution): Subscription {
  return { current: () => resolution };
}

/** `subject` names the origin in the message, if the content is refused. */
export function resolutionOf(subject: string, build: () => Resolved): Resolution {
  try {
    return { state: 'Resolved', ...build() };
  } catch (error) {
    if (error instanceof ContentError) return failed('ConfigInvalid', `${subject}: ${error.message}`);
    throw error;
  }
}

/** Things that are kept up for as long as some entry uses them. */
export class SharedByKey<T extends { stop(): void }> {
  readonly #shared = new Map<string, { thing: T; users: Set<() => void> }>();

  /** `start` is called for the first user only, and is given a way to wake them all. */
  join(key: string, wake: () => void, start: (wakeAll: () => void) => T): { thing: T; leave: () => void } {
    let shared = this.#shared.get(key);
    if (!shared) {
      const users = new Set<() => void>();
      const wakeAll = (): void => {
        for (const user of users) user();
      };
      this.#shared.set(key, (shared = { thing: start(wakeAll), users }));
    }
    const { thing, users } = shared;
    users.add(wake);
    const leave = (): void => {
      if (!users.delete(wake) || users.size > 0) return;
      this.#shared.delete(key);
      thing.stop();
    };
    return { thing, leave };
  }

  get(key: string): T | undefined {
    return this.#shared.get(key)?.thing;
  }

  all(): T[] {
    return Array.from(this.#shared.values(), ({ thing }) => thing);
  }
}
