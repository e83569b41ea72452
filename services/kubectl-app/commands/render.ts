import { ApplicationSchema } from '#shared/api/application/schema.ts';
import type { Application } from '#shared/api/application/types.ts';
import { applications } from '#shared/api/kinds.ts';
import { GROUP } from '#shared/api/names.ts';
import type { SchemaNode } from '#shared/api/node.ts';
import { mapOf, oneOf, dnsLabel } from '#shared/api/schema.ts';
import type { Manifest } from '#shared/kube/object.ts';
import Type from 'typebox';
import { admit, isFields, pathText } from '../offline/admit.ts';
import { readDocuments, type Parsed, type Path } from '../offline/documents.ts';
import { oneLine, printManifests } from '../output.ts';

export type Render = (app: Application) => Manifest[];

/** A CRD says nothing of these fields, which the API server checks by itself. */
const Document = Type.Object({
  apiVersion: oneOf([applications.apiVersion]),
  kind: oneOf([applications.kind]),
  metadata: Type.Object(
    {
      name: Type.Unsafe(Object.assign({}, ApplicationSchema.properties.metadata.properties.name)),
      namespace: Type.Optional(dnsLabel('')),
      labels: Type.Optional(mapOf(Type.String())),
      annotations: Type.Optional(mapOf(Type.String())),
    },
    { 'x-kubernetes-preserve-unknown-fields': true },
  ),
  spec: ApplicationSchema.properties.spec,
  status: Type.Optional(Type.Unknown({ 'x-kubernetes-preserve-unknown-fields': true })),
}) as SchemaNode;

/** Argo CD has an Application too. One that is only half ours is a mistake, and is reported. */
function isOurs({ apiVersion, kind }: Record<string, unknown>): boolean {
  if (typeof apiVersion !== 'string') return kind === applications.kind;
  return apiVersion.startsWith(GROUP) && kind !== 'CacheMetrics' && kind !== 'ApplicationRevision';
}

function* candidates(value: unknown, path: Path = []): Generator<[unknown, Path]> {
  if (!isFields(value)) return;
  if (Array.isArray(value.items)) {
    for (const [index, item] of value.items.entries()) yield* candidates(item, [...path, 'items', index]);
  } else if (isOurs(value)) yield [value, path];
}

/** The Applications among the documents, checked and with their defaults. Other Kinds are passed over. */
export function applicationsIn(documents: readonly Parsed[]): Application[] {
  const admitted = documents.flatMap((document) =>
    [...candidates(document.value)].map(([given, at]) => {
      const { value, problems } = admit(Document, given);
      const lines = problems.map(
        ({ path, message }) => `${document.placeOf([...at, ...path])}: ${pathText(path)}: ${message}`,
      );
      return { app: value as Application, lines };
    }),
  );
  const errors = admitted.flatMap(({ lines }) => lines.map((line) => new Error(line)));
  if (errors.length > 0) throw new AggregateError(errors, errors[0]?.message);
  return admitted.map(({ app }) => app);
}

function childrenOf(app: Application, render: Render, namespace: string | undefined): Manifest[] {
  const own = (app.metadata as { namespace?: string }).namespace;
  if (own && namespace && own !== namespace) {
    throw new Error(`${app.metadata.name} is in the namespace "${own}", not in "${namespace}" as --namespace says`);
  }
  const metadata = {
    ...app.metadata,
    namespace: own ?? namespace ?? 'default',
    uid: '',
    resourceVersion: '',
    generation: 1,
  };
  return render({ metadata, spec: app.spec }).map((child) => ({
    ...child,
    metadata: { ...child.metadata, ownerReferences: undefined },
  }));
}

export async function renderFiles(
  render: Render,
  { files, namespace, output }: { files: string[]; namespace?: string; output?: string },
): Promise<void> {
  if (files.length === 0) throw new Error('name a file to render, or - for standard input');
  const documents: Parsed[] = [];
  for (const file of files) documents.push(...(await readDocuments(file)));
  const apps = applicationsIn(documents);
  if (apps.length === 0)
    throw new Error(`there is no Application of ${applications.apiVersion} in ${files.join(', ')}`);
  for (const warning of documents.flatMap(({ warnings }) => warnings)) console.error(`warning: ${oneLine(warning)}`);
  printManifests(
    apps.flatMap((app) => childrenOf(app, render, namespace)),
    output,
  );
}
