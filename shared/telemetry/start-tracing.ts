/** Chooses the tracer by the standard `OTEL_*` variables. With no endpoint set, the SDK is never loaded. */
import type { Logger } from 'pino';
import { noTracing, type Tracer } from './tracing.ts';

export async function startTracing(service: string, log: Logger): Promise<Tracer> {
  const { env } = process;
  const hasEndpoint = [env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT, env.OTEL_EXPORTER_OTLP_ENDPOINT].some((url) =>
    url?.trim(),
  );
  const isOff = env.OTEL_SDK_DISABLED?.toLowerCase() === 'true' || env.OTEL_TRACES_EXPORTER === 'none';
  if (!hasEndpoint || isOff) return noTracing;
  const { startExporting } = await import('./otlp.ts');
  return startExporting(service, log);
}
