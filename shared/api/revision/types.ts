import type { Static } from 'typebox';
import type { KubeObject } from '#shared/kube/object.ts';
import type * as schema from './schema.ts';

export type RevisionSpec = Static<typeof schema.Spec>;
export type RevisionStatus = Static<typeof schema.Status>;

export interface ApplicationRevision extends KubeObject {
  spec: RevisionSpec;
  status?: RevisionStatus;
}
