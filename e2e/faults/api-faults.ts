/** An API server, or a network in front of it, that misbehaves for the whole of a story. */
import { eventually, type TestCluster } from '../harness/index.ts';
import { type ApiRequest, isWrite } from './api-request.ts';
import type { ProxiedWatch } from './proxied-watch.ts';
import type { Fault as Verdict, Proxy } from './proxy.ts';
import type { Fault } from './run.ts';
import { Seeded } from './seeded.ts';

type Mischief = (request: ApiRequest, random: Seeded, proxy: Proxy) => Verdict | 'struck' | undefined;

function onRequests(name: string, mischief: Mischief, settings?: Fault['settings']): Fault {
  return {
    name,
    settings,
    arm({ operator: { proxy } }) {
      const random = new Seeded(name);
      let struck = false;
      proxy.faultFor = (request) => {
        const verdict = mischief(request, random, proxy);
        struck ||= verdict !== undefined;
        return verdict === 'struck' ? undefined : verdict;
      };
      return { struck: () => struck };
    },
  };
}

/** At a write, so that the watches which owe its event are among the victims. The first write always has some. */
function breakingWatches(percent: number, harm: (watch: ProxiedWatch) => void): Mischief {
  const begun = new WeakSet<Seeded>();
  return (request, random, proxy) => {
    if (!isWrite(request) || (begun.has(random) && !random.chance(percent))) return undefined;
    begun.add(random);
    for (const watch of proxy.watches)
      if (watch.request.resource === request.resource || random.chance(30)) harm(watch);
    return 'struck';
  };
}

const staleWatches: Fault = {
  name: 'each watch lags by up to 2 s',
  arm({ operator: { proxy } }) {
    let struck = false;
    proxy.lagOf = ({ client, resource }) => {
      struck = true;
      return new Seeded(`${client} ${resource}`).below(2000);
    };
    return { struck: () => struck };
  },
};

const expiring = breakingWatches(30, (watch) => {
  watch.expire();
});

export const API_FAULTS: readonly Fault[] = [
  staleWatches,
  onRequests(
    'watches are dropped',
    breakingWatches(40, (watch) => {
      watch.drop();
    }),
  ),
  onRequests(
    'watches hang in silence',
    breakingWatches(15, (watch) => {
      watch.hang();
    }),
    () => ({ all: { watchTimeoutSeconds: 3 } }),
  ),
  onRequests('watches get 410', (request, random, proxy) =>
    request.verb === 'watch' && random.chance(20) ? { kind: 'refuse', code: 410 } : expiring(request, random, proxy),
  ),
  onRequests('requests get 429', (_, random) =>
    random.chance(30) ? { kind: 'refuse', code: 429, retryAfterSeconds: 1 } : undefined,
  ),
  onRequests('requests get 500, some after they took effect', (request, random) => {
    if (!random.chance(30)) return undefined;
    return { kind: isWrite(request) && random.chance(50) ? 'lose-answer' : 'refuse', code: 500 };
  }),
];

const isAnswered = ({ code }: ApiRequest): boolean => code !== undefined;

/** One restart for all the runs that share this fault. It comes once every user's writes are made. */
export function restartedControlPlane(cluster: TestCluster, runs: number): Fault {
  const allActed = Promise.withResolvers<undefined>();
  const letThrough: ApiRequest[] = [];
  const stopped = allActed.promise.then(async () => {
    // The proxy counts creates and deletes by the server's answers. A stop between a write and its answer would
    // leave a write that took effect uncounted.
    await eventually('an answer to each write that got through', () => letThrough.every(isAnswered));
    await cluster.stopProgram('kube-apiserver');
  });
  const restarted = stopped.then(() => cluster.restart('etcd', 'kube-apiserver'));
  let acted = 0;
  return {
    name: 'the API server and etcd restart',
    arm({ operator: { proxy } }) {
      // Each story is held up at a write, which then meets the outage.
      let writesLeft = new Seeded(`restart ${proxy.requests.length}`).below(4) + 1;
      const from = proxy.requests.length;
      proxy.faultFor = (request) => {
        if (!isWrite(request)) return undefined;
        const isStopping = acted === runs;
        if (isStopping || writesLeft === 0) return { kind: 'hold', until: stopped };
        writesLeft--;
        letThrough.push(request);
        return undefined;
      };
      return {
        struck: () => proxy.requests.slice(from).some((request) => request.verb === 'watch' && !isAnswered(request)),
        async meanwhile() {
          if (++acted === runs) allActed.resolve(undefined);
          await restarted;
        },
      };
    },
  };
}
