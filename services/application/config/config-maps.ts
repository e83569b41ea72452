/** `configMapRef`. Users' ConfigMaps carry no label of ours, so all are watched by metadata and those in use are read. */
import type { Address } from '#shared/kube/client.ts';
import { keyOf, type KubeObject } from '#shared/kube/object.ts';
import { configMaps } from '#shared/kube/resources.ts';
import type { Runtime, Store } from '#shared/runtime/controller.ts';
import { retryDelay } from './delays.ts';
import { checked } from './content.ts';
import { FairReads, whyUnread } from './fair-reads.ts';
import { failed, PENDING, resolutionOf, SharedByKey, type Subscription } from './origin.ts';
import type { ConfigContent, Resolution } from './resolution.ts';
import { watchVersions } from './versions.ts';

type Read = () => Promise<Partial<ConfigContent> | undefined>;

export class ConfigMaps {
  readonly #versions: Store<KubeObject>;
  readonly #reads: FairReads;
  readonly #inUse = new SharedByKey<FollowedConfigMap>();

  constructor(runtime: Runtime) {
    this.#reads = new FairReads(runtime.client);
    this.#versions = watchVersions(runtime, { resource: configMaps }, this.#inUse);
  }

  subscribe(address: Address, asFiles: boolean, wake: () => void): Subscription {
    const key = keyOf(address);
    const read: Read = () => this.#reads.get(configMaps, address);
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
      const content = found && contentOf(found);
      const as = (asFiles: boolean): Resolution =>
        content
          ? resolutionOf(subject, () => ({ content: checked(content, asFiles) }))
          : failed('ConfigNotFound', `${subject} does not exist`);
      this.#last = { version, files: as(true), variables: as(false) };
      this.#failure = undefined;
      this.#busy = false;
    } catch (error) {
      const { count = 0, since = Date.now() } = this.#failure ?? {};
      const cause = whyUnread(error);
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
