/** Specs that run the demo. */
import { join } from 'node:path';
import { images } from '../cluster/images/names.ts';
import { ROOT } from '../cluster/plan.ts';
import type { Spec } from './spec.ts';

export interface Tuning {
  /** `v1` to `v4`: the image's tag. */
  version?: string;
  errorRate?: number;
  latencyMs?: number;
  startDelayMs?: number;
  flapMs?: number;
  fault?: 'crash' | 'never-ready';
}

export interface Variable {
  name: string;
  value?: string;
}

const VARIABLES = {
  errorRate: 'DEMO_ERROR_RATE',
  latencyMs: 'DEMO_LATENCY_MS',
  startDelayMs: 'DEMO_START_DELAY_MS',
  flapMs: 'DEMO_FLAP_MS',
  fault: 'DEMO_FAULT',
} as const;

export const DEMO_PORT = 8080;

/** A Helm chart of one Application, whose spec is the value `spec`. */
export const APP_CHART = join(ROOT, 'e2e/demo/chart');

export const isTuning = ({ name }: Variable): boolean => Object.values<string>(VARIABLES).includes(name);

/** `image` and `env` for the tuning, with any other fields as they are given. It also suits an entry of `workloads`. */
export function demoFields({ version = 'v1', env = [], ...rest }: Tuning & Spec = {}): Spec {
  const tuned = Object.entries(VARIABLES).flatMap(([key, name]) => {
    const value = rest[key as keyof typeof VARIABLES];
    return value === undefined ? [] : { name, value: String(value) };
  });
  const variables = [...(env as Variable[]), ...tuned];
  const fields = Object.entries(rest).filter(([key]) => !(key in VARIABLES));
  return {
    image: images.demo(version),
    ...(variables.length > 0 && { env: variables }),
    ...Object.fromEntries(fields),
  };
}

/** One pod of the demo on its port, unless the fields say otherwise. */
export function demoApp(fields: Tuning & Spec = {}): Spec {
  return { port: DEMO_PORT, replicas: 1, ...demoFields(fields) };
}
