import { trace } from '@opentelemetry/api';
import t from 'tap';
import { startTracing } from './start-tracing.ts';
import { noTracing, parseTraceparent } from './tracing.ts';

const [TRACE, SPAN] = ['ab'.repeat(16), 'cd'.repeat(8)];

t.test('the SDK is loaded only when an endpoint is set and nothing turns it off', async (t) => {
  const endpoint = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://127.0.0.1:1' };
  for (const env of [
    {},
    { OTEL_EXPORTER_OTLP_ENDPOINT: ' ' },
    { ...endpoint, OTEL_SDK_DISABLED: 'TRUE' },
    { ...endpoint, OTEL_TRACES_EXPORTER: 'none' },
  ]) {
    t.intercept(process, 'env', { value: env });
    t.equal(await startTracing('test'), noTracing);
  }
  t.notOk(trace.getTracer('test').startSpan('test').isRecording());
});

t.test('without it, logs still get the trace id of the release', async (t) => {
  t.same(noTracing.report({ parent: `00-${TRACE}-${SPAN}-01` }), { trace_id: TRACE, span_id: SPAN });
});

t.test('a damaged traceparent is none', async (t) => {
  for (const text of [undefined, 'x', `00-${'0'.repeat(32)}-${SPAN}-01`, `00-${TRACE}-${SPAN}-01\n`]) {
    t.equal(parseTraceparent(text), undefined);
  }
});
