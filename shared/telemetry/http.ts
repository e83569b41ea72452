/** The probes and the metrics, on every replica. */
import type { AddressInfo } from 'node:net';
import { fastify, type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import type { Metrics } from './metrics.ts';

export interface ServerOptions {
  log: FastifyBaseLogger;
  metrics: Metrics;
  /** Undefined when ready. A standby is ready. */
  whyNotReady(): string | undefined;
}

export function createServer(options: ServerOptions): FastifyInstance {
  const { log, metrics } = options;
  const server = fastify({
    loggerInstance: log.child({}, { level: 'warn' }),
    // A URL may hold a token.
    logController: new LogController({ disableRequestLogging: true }),
    requestTimeout: 10_000,
    forceCloseConnections: true,
    // fastify's own compilers would load ajv, which costs megabytes.
    schemaController: { compilersFactory: { buildValidator: noSchemas, buildSerializer: noSchemas } },
  });
  server.get('/healthz', () => 'ok\n');
  server.get('/readyz', (_, reply) => {
    const reason = options.whyNotReady();
    return reply.code(reason === undefined ? 200 : 503).send(`${reason ?? 'ok'}\n`);
  });
  server.get('/metrics', async (_, reply) => reply.type(metrics.contentType).send(await metrics.render()));
  return server;
}

function noSchemas(): never {
  throw new Error('a route may have no schema: check its input in the handler');
}

/** Gives the port. With no host it serves every address, of IPv6 too where the machine has that. */
export async function listen(
  server: FastifyInstance,
  { port, host }: { port: number; host?: string },
): Promise<number> {
  try {
    await server.listen({ port, host: host ?? '::' });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') throw new Error(`port ${port} is in use: choose another with --port`, { cause: error });
    if (host !== undefined) throw error;
    return listen(server, { port, host: '0.0.0.0' });
  }
  return (server.server.address() as AddressInfo).port;
}
