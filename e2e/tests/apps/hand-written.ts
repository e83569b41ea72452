/** Objects that someone other than the operator made. */
import type { Document } from '#e2e/cluster/api.ts';
import { images } from '#e2e/harness/index.ts';
import { deployments, type Resource } from '#shared/kube/resources.ts';

export function object({ apiVersion, kind }: Resource, name: string, body: object, metadata?: object): Document {
  return { apiVersion, kind, metadata: { name, ...metadata }, ...body };
}

export function handWritten(name: string, replicas: number): Document {
  const labels = { app: name };
  const container = { name, image: images.demo('v1'), readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 1 } };
  const template = { metadata: { labels }, spec: { containers: [container] } };
  return object(deployments, name, { spec: { replicas, selector: { matchLabels: labels }, template } });
}
