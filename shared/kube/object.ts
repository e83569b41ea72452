/** The parts that every Kubernetes object has, with their wire names. */

export type StringMap = Record<string, string>;

export interface OwnerReference {
  apiVersion: string;
  kind: string;
  name: string;
  uid: string;
  controller?: boolean;
  blockOwnerDeletion?: boolean;
}

/** A tree of the fields that one manager owns, in the API server's `FieldsV1` notation. */
export interface FieldSet {
  [field: string]: FieldSet;
}

export interface ManagedFieldsEntry {
  manager?: string;
  operation?: string;
  apiVersion?: string;
  subresource?: string;
  time?: string;
  fieldsType?: string;
  fieldsV1?: FieldSet;
}

/** Metadata as we write it. */
export interface Metadata {
  name: string;
  namespace: string;
  labels?: StringMap;
  annotations?: StringMap;
  ownerReferences?: OwnerReference[];
}

/** Metadata as the API server returns it. */
export interface StoredMetadata extends Metadata {
  uid: string;
  resourceVersion: string;
  generation?: number;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  managedFields?: ManagedFieldsEntry[];
}

/** An object to write. */
export interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: Metadata;
  [field: string]: unknown;
}

/** An object that was read. Items of a list may lack `apiVersion` and `kind`, so neither is promised. */
export interface KubeObject {
  metadata: StoredMetadata;
}

/** `namespace/name`: what a queue holds, and how a store finds an object. */
export function keyOf({ namespace, name }: { namespace: string; name: string }): string {
  return `${namespace}/${name}`;
}

/** All that is kept of an object that may be anyone's. Its annotations can hold a whole copy of it. */
export function versionOnly({ metadata: { namespace, name, uid, resourceVersion } }: KubeObject): KubeObject {
  return { metadata: { namespace, name, uid, resourceVersion } };
}

/** Far deeper than anything that we store. Code that walks a value would overflow the stack on a few thousand. */
const MAX_ANNOTATION_DEPTH = 32;

export function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner));
}

/** Undefined if the annotation is missing, is not JSON, or is nested too deeply. */
export function jsonAnnotation({ metadata }: KubeObject, key: string): unknown {
  try {
    const value: unknown = JSON.parse(metadata.annotations?.[key] ?? '');
    return isDeeperThan(MAX_ANNOTATION_DEPTH, value) ? undefined : value;
  } catch {
    return undefined;
  }
}
