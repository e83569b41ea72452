/** `configMapRef`. Users' ConfigMaps carry no label of ours, so all are watched by metadata and those in use are read. */
import pLimit from 'p-limit';
import type { Address } from '#shared/kube/client.ts';
import { ApiError } from '#shared/kube/errors.ts';
import { keyOf, type KubeObject } from '#shared/kube/object.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { causeOf } from '#shared/outside/outside-error.ts';
import type { Runtime, Store } from '#shared/runtime/controller.ts';
import { retryDelay } from './delays.ts';
import { checked } from './content.ts';
import { failed, PENDING, resolutionOf, SharedByKey, type Subscription } from './origin.ts';
import type { ConfigContent, Resolution } from './resolution.ts';

const READ_TIMEOUT = 10_000;
/** After a restart every one is read, and the workers' writes should not queue behind them. */
const MAX_READS_IN_FLIGHT = 4;

type Read = () => Promise<Partial<ConfigContent> | undefined>;

export class ConfigMaps {
  readonly #runtime: Runtime;
  readonly #versions: Store<KubeObject>;
  readonly #limit = pLimit(MAX_READS_IN_FLIGHT);
  readonly #inUse = new SharedByKey<FollowedConfigMap>();

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    this.#versions = runtime.watch<KubeObject>({
      resource: configMaps,
      metadataOnly: true,
      trim: ({ metadata: { namespace, name, uid, resourceVersion } }) => ({
        metadata: { namespace, name, uid, resourceVersion },
      }),
      wakes: (before, after) => {
        const changed = after ?? before;
        if (changed) this.#inUse.get(keyOf(changed.metadata))?.wakeAll();
        return [];
      },
    });
  }

  subscribe(address: Address, asFiles: boolean, wake: () => void): Subscription {
    const key = keyOf(address);
    const read: Read = () =>
      this.#limit(() => this.#runtime.client.get(configMaps, address, { signal: AbortSignal.timeout(READ_TIMEOUT) }));
    const { thing, leave } = this.#inUse.join(
      key,
      wake,
      (wakeAll) => new FollowedConfigMap(address.name, read, wakeAll),
    );
    return { current: () => thing.at(this.#versions.get(key)?.metadata.resourceVersion ?? '', asFiles), end: leave };
  }
}

class FollowedConfigMap {
  readonly wakeAll: () => void;
  readonly #name: string;
  readonly #get: Read;
  /** `version` is what the watch showed when the read began, so the content is at least that new. */
  #last?: { version: string; files: Resolution; variables: Resolution };
  #failure?: { resolution: Resolution; count: number; since: number };
  #busy = false;
  #retry?: NodeJS.Timeout;

  constructor(name: string, get: Read, wakeAll: () => void) {
    this.#name = name;
    this.#get = get;
    this.wakeAll = wakeAll;
  }

  /** Content that is known to be old is withheld: a ConfigMap and an image applied together make one release. */
  at(version: string, asFiles: boolean): Resolution {
    if (this.#last?.version === version) return asFiles ? this.#last.files : this.#last.variables;
    if (!this.#busy) void this.#read(version);
    return this.#failure?.resolution ?? PENDING;
  }

  stop(): void {
    clearTimeout(this.#retry);
  }

  async #read(version: string): Promise<void> {
    this.#busy = true;
    const subject = `the ConfigMap ${this.#name}`;
    try {
      const found = await this.#get();
      const as = (asFiles: boolean): Resolution =>
        found
          ? resolutionOf(subject, () => ({ content: checked(contentOf(found), asFiles) }))
          : failed('ConfigNotFound', `${subject} does not exist`);
      this.#last = { version, files: as(true), variables: as(false) };
      this.#failure = undefined;
      this.#busy = false;
    } catch (error) {
      const { count = 0, since = Date.now() } = this.#failure ?? {};
      const cause = error instanceof ApiError ? `it answers ${error.code}` : causeOf(error);
      const resolution = failed('ConfigUnavailable', `cannot read ${subject} from the API server: ${cause}`, since);
      this.#failure = { resolution, count: count + 1, since };
      const retry = (): void => {
        this.#busy = false;
        this.wakeAll();
      };
      this.#retry = setTimeout(retry, retryDelay(count + 1)).unref();
    }
    this.wakeAll();
  }
}

function contentOf({ data = {}, binaryData }: Partial<ConfigContent>): ConfigContent {
  return binaryData ? { data, binaryData } : { data };
}
