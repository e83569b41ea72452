/** Reads a document whose format nobody named. Where two formats would disagree it asks, and does not guess. */
import { parseEnv } from './env.ts';
import { parseJson } from './json.ts';
import { parseProperties } from './properties.ts';
import { ContentError, labelOf, MOUNT_ADVICE, type Variable } from './variable.ts';
import { parseYaml } from './yaml.ts';

/** A dotted name, a `!` comment or a Java escape. */
const SIGN_OF_PROPERTIES = /^[ \t]*([\w-]+\.[-.\w]*[ \t]*[=:]|!)|\\u[\da-fA-F]{4}/m;

export function parseUnnamed(text: string): Variable[] {
  const lines = text.split('\n').map((line) => line.trim());
  const index = lines.findIndex((line) => !/^([#!]|$)/.test(line));
  const first = lines[index];
  if (first === undefined) return [];
  if (/^\[[-.\w ]+\]$/.test(first)) {
    throw new ContentError(`it has a section, and variables are flat; ${MOUNT_ADVICE}`, index + 1);
  }
  if (/^([{[]|\/[/*])/.test(first)) return parseJson(text);
  if (/^(---|%YAML|- |[^\s=]+\s*:(\s|$))/.test(first)) return parseYaml(text);
  if (!/^(export\s+)?[^\s=]+\s*=/.test(first)) {
    throw new ContentError('it is not JSON, YAML, .env or properties; set source.format if it is one', index + 1);
  }
  return SIGN_OF_PROPERTIES.test(text) ? parsePropertiesOrEnv(text) : parseEnv(text);
}

function parsePropertiesOrEnv(text: string): Variable[] {
  const asEnv = attempt(parseEnv, text);
  if (!asEnv) return parseProperties(text);
  const asProperties = attempt(parseProperties, text) ?? asEnv;
  const disputed = asEnv.find(({ value }, index) => value !== asProperties[index]?.value);
  if (!disputed) return asEnv;
  throw new ContentError(
    `${labelOf(disputed.name)} is ambiguous: .env and properties read it differently; set source.format`,
    disputed.line,
  );
}

function attempt(parse: (text: string) => Variable[], text: string): Variable[] | undefined {
  try {
    return parse(text);
  } catch (error) {
    if (error instanceof ContentError) return undefined;
    throw error;
  }
}
