/** The Kinds that the Application controller creates and deletes, for its chart's role. */
import { stringify } from 'yaml';
import { applicationRevisions } from '#shared/api/kinds.ts';
import { persistentVolumeClaims, type Resource } from '#shared/kube/resources.ts';
import { CHILD_KINDS } from '../../services/application/children/kinds.ts';

function groupOf({ apiVersion }: Resource): string {
  return apiVersion.split('/').at(-2) ?? '';
}

export function childKindsFile(): string {
  // Claims are never deleted, so the role has a narrower rule for them.
  const kinds = [applicationRevisions, ...CHILD_KINDS.filter((kind) => kind !== persistentVolumeClaims)];
  const byGroup = [...Map.groupBy(kinds, groupOf)].map(([group, all]) => [group, all.map(({ plural }) => plural)]);
  return [
    '{{/* Written by `npm run generate`. By API group: the resources that the controller creates and deletes. */}}',
    '{{- define "application.childKinds" -}}',
    stringify(Object.fromEntries(byGroup)).trimEnd(),
    '{{- end }}\n',
  ].join('\n');
}
