/** Spans, reported once they are over. */

export type Attributes = Record<string, string | number | boolean>;

/** A span that outlasts any reconcile, such as a whole release. It is reported once it is over. */
export interface FinishedSpan {
  /** Its own trace and span ids, as a W3C traceparent. */
  traceparent: string;
  /** Left out: it is the root of its trace. */
  parent?: string;
  name: string;
  /** Like `end`, in milliseconds since the Unix epoch. */
  start: number;
  end: number;
  /** Why it failed. Left out: it succeeded. */
  error?: string;
  attributes?: Attributes;
}

/** As log lines carry them. */
export interface SpanIds {
  trace_id: string;
  span_id: string;
}

/** Without a `traceparent` it gets new ids. */
export type SpanReport = Omit<FinishedSpan, 'traceparent'> & { traceparent?: string };

export interface Tracer {
  /** Never waits and never throws. */
  report(span: SpanReport): SpanIds | undefined;
  flush(): Promise<void>;
}

/** Annotations hold these, so anything may come. */
export function parseTraceparent(text = ''): (SpanIds & { flags: number }) | undefined {
  const [, trace, span, flags] = /^00-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-([\da-f]{2})$/.exec(text) ?? [];
  return trace && span && flags ? { trace_id: trace, span_id: span, flags: parseInt(flags, 16) } : undefined;
}

/** The logs of one release still share its trace id. */
export const noTracing: Tracer = {
  report({ parent }) {
    const ids = parseTraceparent(parent);
    return ids && { trace_id: ids.trace_id, span_id: ids.span_id };
  },
  flush: () => Promise.resolve(),
};
