/** What every format's parser gives, and how it refuses. */

export interface Variable {
  name: string;
  /** As typed: `007`, `1.10` and `no` are text. */
  value: string;
  /** From 1. */
  line: number;
  /** Each `$` in it was quoted or escaped, so it is no reference. */
  isLiteral?: boolean;
  /** What 0.1 took the value for, if that was something else. */
  formerly?: string;
}

/** Content that cannot be used. The message goes in a status, so it never quotes a value. */
export class ContentError extends Error {
  override name = 'ContentError';

  constructor(cause: string, line?: number) {
    super(line === undefined ? cause : `line ${line}: ${cause}`);
  }
}

/** The rule for a ConfigMap's keys. */
export function isValidName(name: string): boolean {
  return /^[-.\w]{1,253}$/.test(name) && name !== '.' && !name.startsWith('..');
}

export const NAME_RULE = "may hold only ASCII letters, digits, '-', '_' and '.', at most 253";

/** What is not a valid name may be a stray piece of a value. */
export function labelOf(name: string): string {
  return isValidName(name) ? name : 'the entry';
}

/** For what a flat list of variables cannot say. */
export const MOUNT_ADVICE = 'give a mountPath to mount it as a file';

export function nestedError(name: string, line: number): ContentError {
  return new ContentError(`${labelOf(name)} is nested, and variables are flat; flatten it, or ${MOUNT_ADVICE}`, line);
}
