import { stringify } from 'yaml';

/** kubectl reads YAML 1.1, in which a bare `no` is not a string. */
export function yamlOf(value: unknown, { sorted = false } = {}): string {
  const options = { aliasDuplicateObjects: false, lineWidth: 0, sortMapEntries: sorted };
  return stringify(value, { ...options, compat: 'yaml-1.1' }).trimEnd();
}
