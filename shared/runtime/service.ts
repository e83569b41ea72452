/** A controller as a process: flags, settings, start and stop. */
import { setFlagsFromString } from 'node:v8';
import { Command, InvalidArgumentError } from 'commander';
import type { Logger } from 'pino';
import type { Static, TObject } from 'typebox';
import { messageOf } from '#shared/kube/errors.ts';
import { type KubeconfigChoice, loadConnection } from '#shared/kube/kubeconfig.ts';
import { listen } from '#shared/telemetry/http.ts';
import { createLog } from '#shared/telemetry/log.ts';
import { startTracing } from '#shared/telemetry/start-tracing.ts';
import type { Controller, Runtime } from './controller.ts';
import { Replica } from './replica.ts';
import { loadSettings } from './settings-file.ts';

export interface Service<Schema extends TObject, Observed> {
  /** Names the logs, metrics and spans. With `-controller` it names the bin and, by default, the Lease. */
  name: string;
  /** The service's own top-level keys in the `--config` file. Defaults come from the schema's `default`s. */
  settings: Schema;
  setUp(runtime: Runtime, settings: Static<Schema>): Controller<Observed> | Promise<Controller<Observed>>;
}

interface Flags extends KubeconfigChoice {
  port: number;
  host?: string;
  config?: string;
}

/** Runs until a signal or the loss of the lease, and then ends the process. A bad start is one line on stderr. */
export async function startService<Schema extends TObject, Observed>(
  service: Service<Schema, Observed>,
): Promise<void> {
  const { name } = service;
  const flags = parseFlags(`${name}-controller`);
  // undici parses HTTP in WebAssembly, and V8's optimising compile of that leaves 20 MiB resident for good.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  // With memory to spare, V8 lets garbage grow to three times what is live before it collects any.
  setFlagsFromString('--heap-growing-percent=40');
  try {
    const settings = loadSettings(service.settings, flags.config);
    const connection = loadConnection(flags);
    const log = createLog(name, settings.logLevel);
    const replica = new Replica({ name, settings, connection, log, tracer: await startTracing(name, log) });
    const end = endOnSignals(replica, log);
    replica.runtime.metrics.includeProcess();
    const controller = await service.setUp(replica.runtime, settings);
    const port = await listen(replica.runtime.http, flags);
    log.info({ port, server: connection.server, namespace: connection.namespace }, 'started');
    await replica.run(controller).catch((error: unknown) => {
      log.error(messageOf(error));
      return end(1);
    });
  } catch (error) {
    process.stderr.write(`${name}-controller: ${messageOf(error)}\n`);
    process.exit(1);
  }
}

function parseFlags(bin: string): Flags {
  return new Command(bin)
    .description("Runs one controller against KUBECONFIG or its pod's account.")
    .option('--port <number>', 'where to serve /healthz, /readyz and /metrics; 0 is any free port', parsePort, 8080)
    .option('--host <address>', 'the address to serve on (default: all)')
    .option('--config <file>', "a YAML file shaped like the chart's values")
    .option('--kubeconfig <file>', 'as in kubectl')
    .option('--context <name>', 'as in kubectl')
    .parse()
    .opts<Flags>();
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('A port is from 0 to 65535.');
  return Number(text);
}

function endOnSignals(replica: Replica, log: Logger): (code: number) => Promise<void> {
  let ending: Promise<void> | undefined;
  const end = (code: number): Promise<void> => (ending ??= replica.stop().finally(() => process.exit(code)));
  for (const signal of ['SIGTERM', 'SIGINT']) {
    process.on(signal, () => {
      log.info(`stopping on ${signal}`);
      void end(0);
    });
  }
  process.on('uncaughtException', (error) => {
    log.fatal({ err: error }, messageOf(error));
    void end(1);
  });
  return end;
}
