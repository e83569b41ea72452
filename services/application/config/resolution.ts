/** What the config resolver tells `decide`. Reading it never waits. */
import type { ConfigEntry } from '#shared/api/config.ts';
import type { ConfigContent } from '#shared/manifests/snapshots.ts';
import type { Millis } from '#shared/runtime/decision.ts';

export type { ConfigContent };

export type FailureReason =
  'ConfigUnavailable' | 'ConfigNotFound' | 'ConfigInvalid' | 'ConfigForbidden' | 'ConfigProviderUnknown';

export interface Resolved {
  content: ConfigContent;
  /** The variables whose `$` was quoted or escaped, and so is no reference. */
  literal?: readonly string[];
  /** What 0.1 made of the same document, if that differs. Pods that have it keep it until their next release. */
  formerly?: ConfigContent;
}

export type Resolution =
  /** A read that must be waited for is under way. The app is woken when it ends, within a few seconds at most. */
  | { state: 'Pending' }
  /** The same content is the same object from one reconcile to the next. */
  | ({ state: 'Resolved' } & Resolved)
  /**
   * The message names the entry, is steady while the cause is, and holds no value and no URL.
   * `cached` may be older than the app's last snapshot, so it is only for an entry that has none.
   */
  | { state: 'Failed'; reason: FailureReason; message: string; since: Millis; cached?: ConfigContent };

/** By the name of the `config[]` entry. */
export type Resolutions = ReadonlyMap<string, Resolution>;

export interface ConfigResolver {
  /** Never waits. It also records what the app uses, so that a change in any of it wakes the app. */
  resolve(app: { namespace: string; name: string }, entries: readonly ConfigEntry[]): Resolutions;
  /** The Application with this `namespace/name` is gone. */
  forget(key: string): void;
  stop(): Promise<void>;
}
