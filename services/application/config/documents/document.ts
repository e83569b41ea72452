/** A flat document, as environment variables. */
import type { ConfigFormat } from '#shared/api/config.ts';
import type { StringMap } from '#shared/kube/object.ts';
import { parseUnnamed } from './detect.ts';
import { parseEnv } from './env.ts';
import { parseJson } from './json.ts';
import { parseProperties } from './properties.ts';
import { textOf } from './text.ts';
import { ContentError, isValidName, MOUNT_ADVICE, NAME_RULE, type Variable } from './variable.ts';
import { parseYaml } from './yaml.ts';

/** Parsing holds up every other app, so it gets less than a file does. */
const MAX_DOCUMENT_BYTES = 256 * 1024;

const PARSERS = { json: parseJson, yaml: parseYaml, env: parseEnv, properties: parseProperties };

const EXTENSIONS = new Map<string | undefined, ConfigFormat>([
  ['json', 'json'],
  ['yaml', 'yaml'],
  ['yml', 'yaml'],
  ['env', 'env'],
  ['properties', 'properties'],
]);

export function formatByExtension(key: string): ConfigFormat | undefined {
  return EXTENSIONS.get(/\.(\w+)$/.exec(key)?.[1]?.toLowerCase());
}

/** By these, Spring applies a part of a file to some profiles or platforms only. */
const CONDITION = /^spring\.(config\.activate\.|profiles(\[|$))/i;

export interface Document {
  variables: StringMap;
  /** The variables whose `$` was quoted or escaped. */
  literal: string[];
  /** The variables as 0.1 read them, if it read any differently. */
  formerly?: StringMap;
}

function checkName({ name, line }: Variable): void {
  if (CONDITION.test(name)) {
    const cause = 'a part of it is for some Spring profiles or platforms only, and variables apply everywhere';
    throw new ContentError(`${cause}; ${MOUNT_ADVICE}`, line);
  }
  if (!isValidName(name)) throw new ContentError(`a name ${NAME_RULE}; rename it, or ${MOUNT_ADVICE}`, line);
}

function documentOf(all: Variable[]): Document {
  const mapOf = (pick: (variable: Variable) => string): StringMap =>
    Object.fromEntries(all.map((variable) => [variable.name, pick(variable)]));
  const hasChanged = all.some(({ formerly }) => formerly !== undefined);
  return {
    variables: mapOf(({ value }) => value),
    literal: all.filter(({ value, isLiteral }) => isLiteral && value.includes('$')).map(({ name }) => name),
    formerly: hasChanged ? mapOf(({ value, formerly }) => formerly ?? value) : undefined,
  };
}

/** With no format, the content decides. */
export function readDocument(bytes: Buffer, format?: ConfigFormat): Document {
  if (bytes.length > MAX_DOCUMENT_BYTES) {
    throw new ContentError(`it has ${bytes.length} bytes, and a document of variables may have ${MAX_DOCUMENT_BYTES}`);
  }
  const text = textOf(bytes);
  // More often a failed upload than a wish to remove every variable.
  if (text.trim() === '') throw new ContentError('it is empty; to set no variable, keep a comment in it, or {}');
  if (text.startsWith('```')) throw new ContentError('it starts with a Markdown fence; remove both fences', 1);
  const all = (format ? PARSERS[format] : parseUnnamed)(text);
  // Before the repeats, since a profile's part repeats names by design.
  for (const variable of all) checkName(variable);
  const byName = new Map<string, Variable>();
  for (const variable of all) {
    const { name, value, line } = variable;
    const earlier = byName.get(name);
    if (earlier && earlier.value !== value) {
      throw new ContentError(`${name} is ambiguous: line ${earlier.line} gives it another value`, line);
    }
    byName.set(name, variable);
  }
  return documentOf([...byName.values()]);
}

export function variablesOf(bytes: Buffer, format?: ConfigFormat): StringMap {
  return readDocument(bytes, format).variables;
}
