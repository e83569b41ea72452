import type { Document } from '#e2e/cluster/api.ts';
import { API_VERSION } from '#shared/api/names.ts';

/** A CacheMetrics that belongs to no Application. */
export function handWritten(name: string, spec: object): Document & { spec: object } {
  return { apiVersion: API_VERSION, kind: 'CacheMetrics', metadata: { name }, spec };
}
