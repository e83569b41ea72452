/** Services that crash, are down, or are frozen. */
import type { ServiceName } from '../cluster/plan.ts';
import { eventually, type LocalService, metricValue } from '../harness/index.ts';
import { type ApiRequest, isWrite } from './api-request.ts';
import { type Fault, isBy, type Run } from './run.ts';

function isNthWrite(run: Run, service: ServiceName, nth: number, request: ApiRequest): boolean {
  return run.writesBy(service)[nth - 1] === request;
}

/** The write takes effect, and the service is killed before it hears so. */
export function crash(service: ServiceName, nth: number): Fault {
  return {
    name: `${service} crashes after write ${nth}`,
    arm(run) {
      const process = run.operator.service(service);
      let restarted: Promise<void> | undefined;
      const before = (): Promise<unknown> => {
        const killed = process.stop('SIGKILL');
        restarted = killed.then(() => process.start());
        return killed;
      };
      run.operator.proxy.faultFor = (request) =>
        isNthWrite(run, service, nth, request) ? { kind: 'lose-answer', before } : undefined;
      return { struck: () => restarted !== undefined, heal: async () => restarted };
    },
  };
}

/** It misses all of the user's writes. */
export function down(service: ServiceName): Fault {
  return {
    name: `${service} is down`,
    async arm({ operator }) {
      await operator.service(service).stop('SIGKILL');
      return { struck: () => true, meanwhile: () => operator.service(service).start() };
    },
  };
}

export async function untilLeading(service: LocalService): Promise<void> {
  const leads = async (): Promise<boolean> =>
    metricValue(await service.metrics(), 'leader_election_master_status') === 1;
  await eventually(`${service.name} to lead`, leads);
}

/** The leader is stopped in mid-pass. It wakes, with the rest of that pass to write, once a standby has taken over. */
export function frozenLeader(service: ServiceName, nth: number): Fault {
  const elected = (namespace: string): object => ({ leaderElection: { leaseName: namespace } });
  return {
    name: `the leader of ${service} is frozen at write ${nth}`,
    settings: (namespace) => ({ [service]: elected(namespace) }),
    async arm(run) {
      const { operator, shop, stage } = run;
      const leader = operator.service(service);
      await untilLeading(leader);
      const standby = await stage.operator(shop.space, {
        services: [service],
        settings: { all: elected(shop.namespace) },
      });
      run.operators.push(standby);
      let frozen: Promise<void> | undefined;
      operator.proxy.faultFor = (request) =>
        isNthWrite(run, service, nth, request)
          ? { kind: 'hold', until: (frozen = leader.signal('SIGSTOP')) }
          : undefined;
      const resume = async (): Promise<void> => {
        if (!frozen) return;
        await untilLeading(standby.service(service));
        const from = operator.proxy.requests.length;
        await leader.signal('SIGCONT');
        const code = await leader.exited();
        const late = operator.proxy.requests
          .slice(from)
          .filter((request) => isBy(service, request) && isWrite(request));
        if (code !== 1 || late.length > 0)
          throw new Error(`the old leader made ${late.length} writes, and exited with ${code ?? 'a signal'}`);
      };
      return { struck: () => frozen !== undefined, heal: resume };
    },
  };
}
