import * as fc from 'fast-check';
import t from 'tap';
import { checked, fileOf } from '../content.ts';
import { formatByExtension, readDocument, variablesOf } from './document.ts';
import { writeProperties } from './properties.ts';
import { ContentError } from './variable.ts';

const read = (text, format) => variablesOf(Buffer.from(text), format);

const CLEAN = {
  AGENT: '007',
  VERSION: '1.10',
  DEBUG: 'no',
  CITY: 'São Paulo 東京',
  URL: 'https://a/?b=c#d',
  EMPTY: '',
};
const SAMPLES = {
  env: `# shop\nexport AGENT=007\n  VERSION = 1.10 # pinned\n\nDEBUG='no'\nCITY="São Paulo 東京"\nURL=https://a/?b=c#d\nEMPTY=\n`,
  yaml: `# shop\n---\nAGENT: 007\nVERSION:   1.10 # pinned\n\nDEBUG: no\n"CITY": 'São Paulo 東京'\nURL: https://a/?b=c#d\nEMPTY:\n`,
  json: `// shop\n{\n"AGENT": "007", "VERSION": 1.10,\n"DEBUG": "no", "CITY": "São Paulo 東京",\n"URL": "https://a/?b=c#d", "EMPTY": "",\n}\n`,
  properties: `! shop\nAGENT=007\nVERSION = 1.10\nDEBUG: no\nCITY=S\\u00e3o \\\n   Paulo 東京\nURL=https\\://a/?b=c#d\nEMPTY=\n`,
};
const SAVED = {
  'as it is': (text) => Buffer.from(text),
  'with a BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  'with CR': (text) => Buffer.from(text.replaceAll('\n', '\r')),
  'as UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'as UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'with no last newline': (text) => Buffer.from(text.trimEnd()),
  'with blank lines and trailing spaces': (text) => Buffer.from(`\n\n${text.replace(/(?<!\\)\n/g, '  \n')}\n\n`),
};

t.test('a document gives the same variables however it was saved, with its format named or not', async (t) => {
  for (const [format, sample] of Object.entries(SAMPLES)) {
    for (const [how, save] of Object.entries(SAVED)) {
      t.strictSame(variablesOf(save(sample), format), CLEAN, `${format} ${how}`);
      t.strictSame(variablesOf(save(sample)), CLEAN, `unnamed ${format} ${how}`);
    }
  }
});

t.test('values stay as they were typed', async (t) => {
  const cases = [
    ['env', 'A=$HOME ${B}\nexport=1', { A: '$HOME ${B}', export: '1' }],
    ['env', 'A="one\ntwo\\n\\"3\\""\nB=\'a\\n # b\'', { A: 'one\ntwo\n"3"', B: 'a\\n # b' }],
    ['env', "A=C:\\data\nB=it's\nC=#fff\nA=C:\\data", { A: 'C:\\data', B: "it's", C: '#fff' }],
    [
      'yaml',
      'A: 0x1F\nB: 1e3\nC: ~\nD: 2024-01-02\nE: 12:30',
      { A: '0x1F', B: '1e3', C: '~', D: '2024-01-02', E: '12:30' },
    ],
    ['yaml', 'A: &x |\n  one\n  two\nB: *x', { A: 'one\ntwo\n', B: 'one\ntwo\n' }],
    ['json', '{"A": 12345678901234567890, "B": true, "C": null}', { A: '12345678901234567890', B: 'true', C: '' }],
    ['json', '{"__proto__": "x"}', { ['__proto__']: 'x' }],
    ['properties', 'a.b "quoted" # kept', { 'a.b': '"quoted" # kept' }],
    [
      'env',
      'A=`Corner shop`\nB=`room #4` # c\nC=`"it\'s"\n\\n`',
      { A: 'Corner shop', B: 'room #4', C: '"it\'s"\n\\n' },
    ],
    [undefined, String.raw`A='It\'s open' # c`, { A: "It's open" }],
    ['env', String.raw`A='It'\''s #1, it'"'"'s \n'`, { A: String.raw`It's #1, it's \n` }],
    ['env', "A='C:\\data\\'\nB='b'", { A: 'C:\\data\\', B: 'b' }],
    ['env', 'A=`a`b\nB=it\'s # Bob\'s\nC=5" # "wide"\nD=`d', { A: '`a`b', B: "it's", C: '5"', D: '`d' }],
    ['env', "A=the '90s # it's retro\nB=ab:'c # don't\nC=` # a tick", { A: "the '90s", B: "ab:'c", C: '`' }],
    ['properties', '#---\nspring.profiles.active=dev', { 'spring.profiles.active': 'dev' }],
    [undefined, '# nothing yet\n', {}],
    ['json', '{}', {}],
    ['yaml', 'A: 1\n'.repeat(4000), { A: '1' }],
  ];
  for (const [format, text, expected] of cases) t.strictSame(read(text, format), expected, text.slice(0, 40));
});

t.test('what cannot be read one way is refused with its line and cause, and no value', async (t) => {
  const cases = [
    ['yaml', 'A: 1\ndb:\n  password: hush', /^line 2: db is nested/],
    ['json', '{"A": 1,\n"list": ["hush"]}', /^line 2: list is nested/],
    ['json', '["hush"]', /^line 1: expected a JSON object/],
    ['json', '{"A": 1\n"B": "hush"}', /^line 2: not valid JSON/],
    ['json', '['.repeat(100_000), /nested too deeply/],
    ['yaml', '['.repeat(20_000), /^line 1: not valid YAML/],
    ['yaml', 'A: 1\n'.repeat(5000), /too long for YAML/],
    ['yaml', 'A: hush\n---\nB: 2', /^line 3: a second YAML document/],
    ['yaml', 'A: hush: b', /^line 1: not valid YAML/],
    ['yaml', 'A:\u00a0hush\nB: 1', /^line 1: .*no-break space/],
    ['json', '```json\n{"A": "hush"}\n```', /^line 1: it starts with a Markdown fence/],
    ['yaml', 'A: !hush', /^line 1: A starts with '!'/],
    ['yaml', 'A: *hush', /^line 1: A starts with '\*'/],
    ['yaml', 'A: &hush', /^line 1: A starts with '&'/],
    ['env', 'A=1\nB=2\nA=hush', /^line 3: A is ambiguous: line 1/],
    ['env', 'A=1\nB="hush', /^line 2: the quote that opens B is not closed/],
    ['env', 'A="a"hush"', /^line 1: A goes on after its closing quote/],
    ['env', 'A=1\nhush', /^line 2: expected NAME=value/],
    ['env', 'A=1\nhush/é=1', /^line 2: a name may hold only/],
    ['env', 'A=`hush #4', /^line 1: a '#' between quotes would cut A short/],
    ['env', 'A=`hush\nB=2\nC=hush`', /^line 1: a backtick opens A and takes in other variables/],
    ['env', 'A=“hush #4”', /^line 1: a '#' between quotes/],
    ['env', 'A={"room": "hush #4"}', /^line 1: a '#' between quotes/],
    ['properties', 'a=1\n#---\na=hush\nspring.config.activate.on-profile=hush', /^line 4: .*profiles.*mountPath/],
    [undefined, 'a.b=1\n!---\nspring.config.activate.on-cloud-platform=hush', /^line 3: .*profiles.*mountPath/],
    ['yaml', 'spring.profiles: hush', /^line 1: .*profiles.*mountPath/],
    ['properties', 'shop.hosts[0]=hush', /^line 1: a name .*mountPath/],
    [undefined, 'a.b=1\n%dev.a.b=hush', /^line 2: a name .*mountPath/],
    ['properties', '[hush]\na=1', /^line 1: expected name=value.*mountPath/],
    ['properties', 'a=C:\\hush', /^line 1: a backslash escapes nothing/],
    [undefined, 'a.b=1\na.c="hush"', /^line 2: a.c is ambiguous.*source.format/],
    [undefined, '# INI\n[db]\npassword=hush', /^line 2: it has a section/],
    [undefined, '<html>hush</html>', /^line 1: it is not JSON, YAML/],
    ['env', Buffer.from('A=1\nB=hush\xe9', 'latin1'), /^line 2: it is not UTF-8/],
    ['env', ' \n', /it is empty/],
    ['env', `A=${'hush'.repeat(70_000)}`, /280002 bytes.*262144/],
  ];
  for (const [format, text, message] of cases) {
    const error = t.throws(() => read(text, format), message);
    t.notMatch(error.message, /hush/);
  }
});

t.test('a document that 0.1 read differently also gives what it read', async (t) => {
  const formerly = (text) => readDocument(Buffer.from(text), 'env').formerly;
  t.strictSame(formerly('A=`a b` # c\nB=`room #4`\nC=1'), { A: '`a b`', B: '`room', C: '1' });
  t.equal(formerly('A="a"'), undefined);
});

t.test('an extension names a format in any case', async (t) => {
  const keys = ['a/.env', 'a.YML', 'a.json', 'a.properties', 'a.json/b', 'a.txt'];
  t.same(keys.map(formatByExtension), ['env', 'yaml', 'json', 'properties', undefined, undefined]);
});

t.test('a file is kept byte for byte, and content that no pod could start with is refused', async (t) => {
  t.same(fileOf('a/b.txt', Buffer.from('\ufeffa\r\n')), { data: { 'b.txt': '\ufeffa\r\n' } });
  t.same(fileOf('a/b.bin', Buffer.from([255, 0])), { data: {}, binaryData: { 'b.bin': '/wA=' } });
  t.throws(() => fileOf('a/b c', Buffer.from('x')), /names the file/);
  t.throws(() => checked({ data: { a: 'x'.repeat(2 ** 20 + 1) } }, true), /a ConfigMap holds/);
  t.throws(() => checked({ data: { A: 'x'.repeat(2 ** 17) } }, false), /A is larger than the 128 KiB/);
  t.throws(() => checked({ data: { A: '\0' } }, false), /A holds a NUL/);
  t.throws(() => checked({ data: {}, binaryData: { a: 'AA==' } }, false), /a is binary/);
});

t.test('any text is read or refused, and never crashes a parser', async (t) => {
  const unit = fc.constantFrom(...'Ab1 \t\n:=#"\'`\\{}[],&*!|>-?%.é', 'export ', '---\n', '\\u00');
  const format = fc.constantFrom('env', 'yaml', 'json', 'properties', undefined);
  const isHandled = (text, format) => {
    try {
      return Object.values(read(text, format)).every((value) => typeof value === 'string');
    } catch (error) {
      return error instanceof ContentError;
    }
  };
  t.doesNotThrow(() => fc.assert(fc.property(fc.string({ unit }), format, isHandled), { seed: 1, numRuns: 5000 }));
});

t.test('properties that we write are read back the same', async (t) => {
  const value = fc.string({ unit: fc.constantFrom(...'a \t\n\r:=#!"\\ué😀') });
  const survives = (a) => read(writeProperties({ a }), 'properties').a === a;
  t.doesNotThrow(() => fc.assert(fc.property(value, survives), { seed: 1, numRuns: 2000 }));
});

t.test('the largest documents end with variables or a cause, whatever they hold', async (t) => {
  const blankLines = '\n'.repeat(250_000);
  t.equal(variablesOf(Buffer.from(`A=\`${blankLines}\``), 'env').A.length, blankLines.length);
  t.throws(() => variablesOf(Buffer.from(`${'- '.repeat(10_000)}\n!`), 'yaml'), { name: 'ContentError' });
});
