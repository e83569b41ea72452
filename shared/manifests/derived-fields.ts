/** The server derives some fields of a pod template from others, but only once. Written out, they follow each change. */
import type { IContainer, IPodTemplateSpec } from 'kubernetes-models/v1';

/** It has the tag `latest`, or neither a tag nor a digest. */
function isLatest(image: unknown): boolean {
  return typeof image === 'string' && /(^|\/)[^:/@]+$|:latest(@|$)/.test(image);
}

function withPullPolicy(container: IContainer): IContainer {
  return isLatest(container.image) ? { imagePullPolicy: 'Always', ...container } : container;
}

export function withDerivedFields({ spec, ...template }: IPodTemplateSpec): IPodTemplateSpec {
  if (!spec) return template;
  const derived = {
    containers: spec.containers.map(withPullPolicy),
    initContainers: spec.initContainers?.map(withPullPolicy),
    // Left to the server, this older spelling would bring back an account that the spec has dropped.
    serviceAccount: spec.serviceAccountName ?? spec.serviceAccount,
  };
  return { ...template, spec: { ...spec, ...derived } };
}
