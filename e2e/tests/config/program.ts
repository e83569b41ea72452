/** A real server on loopback, which ends with the test. */
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { programPath } from '#e2e/cluster/programs.js';
import { eventually, type Probe } from '#e2e/cluster/wait.ts';
import type { Scope } from '#e2e/harness/scope.ts';

export function scratchFolder(t: Scope): string {
  const folder = mkdtempSync(join(tmpdir(), 'config-test-'));
  t.teardown(() => {
    rmSync(folder, { recursive: true, force: true });
  });
  return folder;
}

export function writeFiles(folder: string, files: Record<string, string>): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

export class Program {
  readonly #name: string;
  readonly #args: string[];
  readonly #isUp: Probe<unknown>;
  #child?: ChildProcess;

  constructor(t: Scope, [name = '', ...args]: string[], isUp: Probe<unknown>) {
    this.#name = name;
    this.#args = args;
    this.#isUp = isUp;
    const kill = (): void => {
      this.signal('SIGKILL');
    };
    process.once('exit', kill);
    t.teardown(async () => {
      process.off('exit', kill);
      await this.stop();
    });
  }

  async start(): Promise<void> {
    const child = spawn(programPath(this.#name), this.#args, { stdio: ['ignore', 'pipe', 'pipe'] });
    this.#child = child;
    let output = '';
    const keep = (chunk: Buffer): void => {
      output = (output + chunk.toString()).slice(-4000);
    };
    child.stdout.on('data', keep);
    child.stderr.on('data', keep);
    await eventually(`${this.#name} to start`, this.#isUp, { seconds: 60, explain: () => output });
  }

  signal(signal: NodeJS.Signals): void {
    this.#child?.kill(signal);
  }

  async stop(): Promise<void> {
    const child = this.#child;
    if (child?.exitCode !== null || child.signalCode !== null) return;
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
}
