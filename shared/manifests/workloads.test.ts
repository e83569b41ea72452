import t from 'tap';
import { workloadsOf } from './workloads.ts';

const env = (values) => Object.entries(values).map(([name, value]) => ({ name, value }));

function workerEnv(inherited, own) {
  const workloads = [{ name: 'worker', type: 'Deployment', env: env(own) }];
  return workloadsOf({ image: 'shop', env: env(inherited), workloads })[1].env;
}

t.test('an inherited variable can refer to one that the workload replaces', async (t) => {
  t.same(workerEnv({ HOST: 'a', URL: '$(HOST)' }, { HOST: 'b' }), env({ HOST: 'b', URL: '$(HOST)' }));
});

t.test("a replaced variable can refer to one of the workload's own", async (t) => {
  t.same(workerEnv({ URL: 'a' }, { HOST: 'b', URL: '$(HOST)' }), env({ HOST: 'b', URL: '$(HOST)' }));
});
