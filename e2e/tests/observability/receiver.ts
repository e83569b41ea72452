/** An OTLP receiver, for JSON over HTTP. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Scope } from '#e2e/harness/scope.ts';
import type { TestCluster } from '#e2e/harness/test-cluster.ts';

export const OTLP_PORT = 4318;

type Attributes = { key: string; value: Record<string, unknown> }[];

interface ExportedSpan {
  traceId: string;
  spanId: string;
  parentSpanId?: string;
  name: string;
  status: { code?: number; message?: string };
  attributes: Attributes;
}

interface Export {
  resourceSpans: { resource: { attributes: Attributes }; scopeSpans: { spans: ExportedSpan[] }[] }[];
}

/** Its attributes are keyed as TraceQL names them: `span.application.name`, `resource.service.name`. */
export type Span = Omit<ExportedSpan, 'attributes'> & { attributes: Record<string, unknown> };

function scoped(scope: string, attributes: Attributes): Span['attributes'] {
  return Object.fromEntries(attributes.map(({ key, value }) => [`${scope}.${key}`, Object.values(value)[0]]));
}

function spansOf({ resourceSpans }: Export): Span[] {
  return resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans
      .flatMap(({ spans }) => spans)
      .map((span) => ({
        ...span,
        attributes: { ...scoped('resource', resource.attributes), ...scoped('span', span.attributes) },
      })),
  );
}

/** The list grows until the test ends. */
export async function receiveSpans(t: Scope, cluster: TestCluster): Promise<readonly Span[]> {
  const received: Span[] = [];
  const server = createServer((request, response) => {
    json(request).then(
      (body) => {
        received.push(...spansOf(body as Export));
        response.end('{}');
      },
      () => response.destroy(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.teardown(() => {
    server.close().closeAllConnections();
  });
  await cluster.expose(t, (server.address() as AddressInfo).port, OTLP_PORT);
  return received;
}
