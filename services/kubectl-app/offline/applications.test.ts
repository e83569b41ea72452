import { join } from 'node:path';
import t from 'tap';
import { applicationsIn } from './applications.ts';
import { parseDocuments, readDocuments } from './documents.ts';

const HEAD = 'apiVersion: application.example.com/v1\nkind: Application\nmetadata:\n  name: shop\n';
const app = (...lines) => `${HEAD}spec:\n  image: shop:v1\n${lines.map((line) => `  ${line}\n`).join('')}`;
const specsIn = (text) => applicationsIn(parseDocuments(text, 'app.yaml')).map(({ spec }) => spec);

t.test('a file gives the same app however it was saved', async (t) => {
  const text = app('args:', '- |', '  café', '  two');
  const saved = {
    plain: text,
    windows: `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    powershell: Buffer.from(`\uFEFF${text}`, 'utf16le'),
    latin: Buffer.from(text, 'latin1'),
  };
  const folder = t.testdir(saved);
  for (const name of ['plain', 'windows', 'powershell']) {
    const [{ spec }] = applicationsIn(await readDocuments(join(folder, name)));
    t.strictSame(spec, { replicas: 3, image: 'shop:v1', args: ['café\ntwo\n'] }, name);
  }
  await t.rejects(readDocuments(join(folder, 'latin')), /is not UTF-8/);
});

t.test('other Kinds, empty documents and lists are handled as in a chart or a dump', async (t) => {
  const argo = 'apiVersion: argoproj.io/v1alpha1\nkind: Application\nspec: {project: a}\n';
  const list = JSON.stringify({
    kind: 'List',
    items: [{ ...parseDocuments(app('port: 81'), '')[0].value, status: { a: 1 } }],
  });
  const ports = specsIn(['# nothing\n', argo, app('port: 80'), list].join('---\n')).map(({ port }) => port);
  t.strictSame(ports, [80, 81]);
});

t.test('scalars are read as kubectl reads them, with a warning where a value changes', async (t) => {
  const values = ['1.10', 'no', '010', '2024-01-02', '12:30', '.', '8080', '"1.10"'];
  const [document] = parseDocuments(
    app('env:', ...values.map((value, index) => `- {name: V${index}, value: ${value}}`)),
    'app.yaml',
  );
  t.strictSame(
    document.value.spec.env.map(({ value }) => value),
    [1.1, false, 8, '2024-01-02', '12:30', '.', 8080, '1.10'],
  );
  t.match(document.warnings, [
    'app.yaml:8: 1.10 is read as 1.1',
    'app.yaml:9: no is read as false',
    'app.yaml:10: 010 is read as 8',
  ]);
  t.equal(document.warnings.length, 3);
});

t.test('anchors and merge keys work', async (t) => {
  const [{ workloads }] = specsIn(app('workloads:', '- &job {name: one, type: Job}', '- {<<: *job, name: two}'));
  t.strictSame(workloads[1], { name: 'two', type: 'Job' });
});

const faults = {
  'a key given twice': [app('port: 80', 'port: 81'), /^app.yaml:8: .*unique/],
  'a tab': [app('env:', '- name: A').replace('  - name', '\t- name'), /^app.yaml:8: .*Tabs/],
  'a missing field': [app('workloads:', '- name: one'), /^app.yaml:8: spec.workloads\[0\].type: is required/],
  'another version': [app().replace('/v1', '/v2'), /^app.yaml:1: apiVersion: /],
  'a label that is no text': [
    app().replace('  name: shop', '  name: shop\n  labels: {v: 1}'),
    /^app.yaml:5: metadata.labels.v: .*quote it/,
  ],
};

for (const [fault, [text, message]] of Object.entries(faults)) {
  t.test(`${fault} is reported with its line`, async (t) => t.throws(() => specsIn(text), message));
}
