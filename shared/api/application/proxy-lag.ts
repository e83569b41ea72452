/** What an in-cluster proxy takes to learn of a change, with a margin. Above it, a release allows for a slow one. */
export const USUAL_PROXY_LAG_SECONDS = 3;
/** It becomes a Deployment's `minReadySeconds`, which must stay below that one's deadline of 600. */
export const MAX_PROXY_LAG_SECONDS = 300;

export function proxyLagSecondsOf(
  { rolloutConfig }: { rolloutConfig?: { proxyLagSeconds?: number } },
  byDefault = USUAL_PROXY_LAG_SECONDS,
): number {
  return rolloutConfig?.proxyLagSeconds ?? byDefault;
}
