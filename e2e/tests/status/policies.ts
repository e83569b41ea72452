/** Admission policies for one test's namespace. */
import type { TestNamespace } from '#e2e/harness/index.ts';
import { resource, type Resource } from '#shared/kube/resources.ts';

const apiVersion = 'admissionregistration.k8s.io/v1';
const policies = resource(apiVersion, 'ValidatingAdmissionPolicy', 'validatingadmissionpolicies');
const bindings = resource(apiVersion, 'ValidatingAdmissionPolicyBinding', 'validatingadmissionpolicybindings');

export type Operation = 'CREATE' | 'UPDATE' | 'DELETE';

export const WORDS = 'the policy says no';

/** A policy takes a moment to come into force, so each also denies this ConfigMap, by which that can be seen. */
const PROBE = { apiVersion: 'v1', kind: 'ConfigMap', metadata: { name: 'is-it-in-force' } };

/** Denies the operator one operation on one Kind. It is in force on return, and until the function returned is called. */
export async function deny(
  space: TestNamespace,
  operation: Operation,
  kind: Resource,
  service = 'application',
): Promise<() => Promise<void>> {
  const { cluster, namespace: name } = space;
  const rule = (operation: Operation, plural: string): object => {
    return { apiGroups: ['*'], apiVersions: ['*'], operations: [operation], resources: [plural] };
  };
  const isOperator = `request.userInfo.username.endsWith(':${service}')`;
  const isDenied = `${isOperator} && request.operation == '${operation}' && request.resource.resource == '${kind.plural}'`;
  await cluster.api.apply({
    apiVersion,
    kind: policies.kind,
    metadata: { name },
    spec: {
      matchConstraints: {
        namespaceSelector: { matchLabels: { 'kubernetes.io/metadata.name': name } },
        resourceRules: [rule(operation, kind.plural), rule('CREATE', 'configmaps')],
      },
      validations: [{ expression: `!(${isDenied}) && request.name != '${PROBE.metadata.name}'`, message: WORDS }],
    },
  });
  const spec = { policyName: name, validationActions: ['Deny'] };
  await cluster.api.apply({ apiVersion, kind: bindings.kind, metadata: { name }, spec });
  const isInForce = (): Promise<boolean> =>
    cluster.api.request('POST', `/api/v1/namespaces/${name}/configmaps?dryRun=All`, PROBE).then(
      () => false,
      (error: unknown) => String(error).includes(WORDS),
    );
  await space.until('the policy', isInForce);
  return async () => {
    for (const one of [bindings, policies]) await cluster.api.delete(one, { name });
    await space.until('the policy to go', async () => !(await isInForce()));
  };
}
