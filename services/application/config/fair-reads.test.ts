import t from 'tap';
import { secrets } from '#shared/kube/resources.ts';
import { FairReads } from './fair-reads.ts';

t.test("one namespace's backlog is not ahead of another's read", async (t) => {
  const asked = [];
  const reads = new FairReads({ get: async (_, { namespace }) => void asked.push(namespace) });
  const namespaces = [...Array(100).fill('busy'), 'quiet'];
  await Promise.all(namespaces.map((namespace) => reads.get(secrets, { namespace, name: 'a' })));
  t.same([asked.length, asked.indexOf('quiet')], [101, 4]);
});
