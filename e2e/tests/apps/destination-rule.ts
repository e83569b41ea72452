/** Stands in for Istio's CRD: its names and version, and a few of its fields. Nothing acts on the objects. */
const text = { type: 'string' };
const object = (properties: object): object => ({ type: 'object', properties });

const trafficPolicy = object({ loadBalancer: object({ simple: text }), tls: object({ mode: text }) });
const openAPIV3Schema = object({ spec: object({ host: text, trafficPolicy }) });

export const destinationRuleCrd = {
  apiVersion: 'apiextensions.k8s.io/v1',
  kind: 'CustomResourceDefinition',
  metadata: { name: 'destinationrules.networking.istio.io' },
  spec: {
    group: 'networking.istio.io',
    scope: 'Namespaced',
    names: { kind: 'DestinationRule', plural: 'destinationrules' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
  },
};
