/** The `application` service on a cluster of the test's own, with a web server as its config centre. */
import { join } from 'node:path';
import type { LocalService } from '#e2e/cluster/local-service.ts';
import type { Scope } from '#e2e/harness/scope.ts';
import type { TestCluster } from '#e2e/harness/test-cluster.ts';
import { scratchFolder, writeFiles } from './program.ts';
import { HOOK_KEY } from './test-centre.ts';
import type { TestValkey } from './valkey.ts';
import type { WebServer } from './web-server.ts';

export interface OperatorOptions {
  /** By the provider's name. Each grants a namespace `apps/<namespace>` and `common`. */
  centres: Record<string, WebServer>;
  ttlSeconds: number;
  redis?: TestValkey;
  redisTimeoutSeconds?: number;
  maxConcurrentReleases?: number;
}

/** Gives a way to start replicas of it, by name. */
export function operatorWith(
  t: Scope,
  cluster: TestCluster,
  { centres, ttlSeconds, redis, redisTimeoutSeconds, maxConcurrentReleases }: OperatorOptions,
): (name: string) => Promise<LocalService> {
  const secretsPath = scratchFolder(t);
  const grants = ['apps/{{namespace}}', 'common'].map((prefix) => ({ namespace: '*', prefix }));
  const providers = Object.entries(centres).map(([name, { settings, secret }]) => {
    writeFiles(join(secretsPath, name), { ...secret, hookKey: HOOK_KEY });
    return { name, ...settings, secretName: name, grants, ttlSeconds };
  });
  writeFiles(join(secretsPath, 'redis'), redis?.secret ?? {});
  const config = {
    providers,
    secretsPath,
    maxConcurrentReleases,
    redis: redis && { url: redis.url, secretName: 'redis', timeoutSeconds: redisTimeoutSeconds },
  };
  return (name) => cluster.runService('application', { name, settings: { config } });
}
