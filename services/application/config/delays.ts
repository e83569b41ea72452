/** How long to wait before an origin is read again. */
import { backoff } from '#shared/runtime/clock.ts';
import type { Millis } from '#shared/runtime/decision.ts';

const FIRST_RETRY = 500;
const LONGEST_RETRY = 30_000;

/** Up to a fifth longer, so that keys which were loaded together are not read together ever after. */
export function jittered(delay: Millis): Millis {
  return delay * (1 + Math.random() / 5);
}

/** The wait after that many failures in a row, from 1. */
export function retryDelay(failures: number, atMost: Millis = LONGEST_RETRY): Millis {
  const delay = backoff(failures, { first: FIRST_RETRY, longest: Math.min(atMost, LONGEST_RETRY) });
  // `backoff` spreads every wait but the first.
  return failures === 1 ? jittered(delay) : delay;
}
