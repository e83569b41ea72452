/** An Application's spec. Untyped, since tests also write what the schema refuses. */
export type Spec = Record<string, unknown>;

/** The proxy in front of an app. */
export type Via = 'ingress' | 'nginx' | 'gateway';
