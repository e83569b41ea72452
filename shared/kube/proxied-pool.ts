/** Connections by way of a kubeconfig's `proxy-url`. undici is large, so only such a kubeconfig loads this file. */
import { ProxyAgent } from 'undici';
import { type Pool, type PoolOptions, TIMEOUTS } from './pool.ts';

export function proxiedPool(proxyUrl: string, { origin, tls, connections, streaming }: PoolOptions): Pool {
  const agent = new ProxyAgent({
    uri: proxyUrl,
    requestTls: tls,
    connections,
    allowH2: false,
    headersTimeout: TIMEOUTS.answer,
    bodyTimeout: streaming ? 0 : TIMEOUTS.answer,
    keepAliveTimeout: TIMEOUTS.idle,
  });
  return {
    request: (request) => agent.request({ ...request, origin }),
    close: () => agent.close(),
    destroy: () => agent.destroy(),
  };
}
