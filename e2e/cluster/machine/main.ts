/** The process that runs a cluster's programs: inside the box for a real node, beside the tests otherwise. */
import { Api } from '../api.ts';
import { accessOf } from '../credentials.ts';
import { readPlan } from '../plan.ts';
import { messageOf } from '../wait.ts';
import { startApiServer, startControllers } from './control-plane.ts';
import { installGatewayApi, startTraefik } from './ingress.ts';
import { startContainerd, startNode } from './node.ts';
import { takeOrders } from './orders.ts';
import { Processes } from './processes.ts';
import { seal } from './seal.ts';
import { simulateGateway } from './simulated-gateway.ts';
import { simulateKubelet } from './simulated-kubelet.ts';
import { provideStorage } from './storage.ts';

const plan = readPlan(process.argv[2] ?? '');
const processes = new Processes(plan);
const api = new Api(accessOf(plan, 'system'));
const machine = { plan, processes, api };

function halt(): never {
  processes.killAll();
  process.exit(1);
}

async function boot(): Promise<void> {
  const { kind } = plan;
  if (kind === 'node') await seal();
  await takeOrders(machine);
  console.log('Starting etcd and the API server');
  await Promise.all([startApiServer(machine), kind === 'node' && startContainerd(machine)]);
  await installGatewayApi(machine);
  if (kind === 'api') return;
  if (kind === 'simulated' && plan.gatewayCrds !== undefined) simulateGateway(api);
  if (kind === 'node') console.log('Starting the node, DNS and Traefik');
  await Promise.all([
    startControllers(machine),
    kind !== 'control-plane' && provideStorage(machine),
    kind === 'simulated' && simulateKubelet(api),
    kind === 'node' && Promise.all([startNode(machine), startTraefik(machine)]),
  ]);
}

// Standard input ends when the supervisor does.
process.stdin.on('end', halt).resume();
try {
  await Promise.race([boot(), processes.firstFailure]);
  console.log('ready');
} catch (error) {
  console.error(messageOf(error));
  halt();
}
