import { join } from 'node:path';
import t from 'tap';
import Type from 'typebox';
import { leaseNameOf } from './leading/leadership.ts';
import { loadSettings, parseSettings } from './settings-file.ts';

const closed = { additionalProperties: false };
const Own = Type.Object({
  providers: Type.Array(Type.Object({ name: Type.String() }, closed), { default: [] }),
  template: Type.Optional(Type.Union([Type.Object({ query: Type.String() }, closed), Type.String()])),
});

t.test('what is left out, or has no value, gets its default', async (t) => {
  for (const text of ['', '# nothing\n', 'workers:\nleaderElection:\n  leaseName:\n']) {
    t.match(parseSettings(Own, text), {
      workers: 16,
      providers: [],
      leaderElection: { enabled: true, leaseDurationSeconds: 15, renewDeadlineSeconds: 10, retryPeriodSeconds: 2 },
    });
  }
});

t.test("a chart's whole values file will do, however it was saved", async (t) => {
  const text = '\uFEFFreplicas: 2\r\nimage: {tag: v1}\r\nworkers: 3 # few\r\n';
  const folder = t.testdir({ utf8: text, utf16: Buffer.from(text, 'utf16le') });
  for (const file of ['utf8', 'utf16']) t.equal(loadSettings(Own, join(folder, file)).workers, 3);
  t.throws(() => loadSettings(Own, join(folder, 'absent')), /absent: ENOENT/);
});

t.test('a mistake is named by its key, and no value is quoted', async (t) => {
  const cases = {
    'watchNamespace: [a]': 'watchNamespace is not a setting',
    'leaderElection: {lease: x}': 'leaderElection.lease is not a setting',
    'workers: many': 'workers must be integer',
    'logLevel: loud': 'logLevel must be one of debug, info, warn, error',
    'providers: [{}]': 'providers[0].name is required',
    'template: {qeury: x}': 'template fits none of the forms that it may have',
    'leaderElection: {leaseDurationSeconds: 5}': /^leaderElection needs leaseDurationSeconds > renewDeadlineSeconds/,
    'shardSelector: "shard: a"': /^shardSelector: "shard: a" is not a label requirement/,
    '- a': "must be a YAML map, shaped like the chart's values",
    'a: hunter2\na: hunter2': /^not valid YAML: .*unique at line 2, column 1$/,
  };
  for (const [text, message] of Object.entries(cases)) t.throws(() => parseSettings(Own, text), { message }, text);
});

t.test('each shard has a Lease of its own, unless one is named', async (t) => {
  const nameFor = (text) => leaseNameOf('application', parseSettings(Own, text));
  t.equal(nameFor(''), 'application-controller');
  t.not(nameFor('shardSelector: shard=a'), nameFor('shardSelector: shard=b'));
  t.equal(nameFor('shardSelector: shard=a\nleaderElection: {leaseName: mine}'), 'mine');
});
