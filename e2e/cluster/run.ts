/** Runs a program to its end. */
import { spawn } from 'node:child_process';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { ROOT } from './plan.ts';
import { programPath } from './programs.js';

export interface RunOptions {
  input?: string;
  env?: Record<string, string>;
  /** The repository, by default. */
  cwd?: string;
  /** Return a failure instead of throwing it. */
  mayFail?: boolean;
  /** Kill it after this long. */
  seconds?: number;
}

export interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

export async function run([program = '', ...args]: readonly string[], options: RunOptions = {}): Promise<Outcome> {
  const path = program.includes('/') ? program : programPath(program);
  const { cwd = ROOT, env, seconds = 0 } = options;
  const child = spawn(path, args, {
    cwd,
    env: { ...process.env, ...env },
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
  });
  // A program may end without reading its input; its exit code tells whether that is wrong.
  child.stdin.on('error', () => undefined).end(options.input);
  const ended = new Promise<number | null>((resolve, reject) => child.on('close', resolve).on('error', reject));
  const [code, stdout, stderr] = await Promise.all([ended, text(child.stdout), text(child.stderr)]);
  if (code !== 0 && !options.mayFail) {
    throw new Error(`${[basename(program), ...args].join(' ')} failed: ${(stderr || stdout).trim()}`);
  }
  return { code, stdout, stderr };
}

/** A command line for a script. The test runner puts its loaders into every Node that a test starts; this drops them. */
export function nodeCommand(...args: string[]): [string, ...string[]] {
  return ['/usr/bin/env', '-u', 'NODE_OPTIONS', process.execPath, ...args];
}
