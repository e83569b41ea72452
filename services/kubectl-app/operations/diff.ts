/** Compares two revisions, with the content of their config. */
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { changesBetween, comparable } from '#shared/api/revision/changes.ts';
import type { ConfigSnapshot } from '#shared/api/revision/content.ts';
import type { ApplicationRevision } from '#shared/api/revision/types.ts';
import { hasCode } from '#shared/kube/errors.ts';
import type { StringMap } from '#shared/kube/object.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { yamlOf } from '../yaml-text.ts';
import { revisionNumbered, type Session } from './session.ts';

export interface Comparison {
  from: ApplicationRevision;
  to: ApplicationRevision;
  /** In lines such as `image: v1 -> v2`. */
  changes: string[];
  /** A unified diff. Empty if the two are the same. */
  patch: string;
}

/** Digests stand in for binary values, and for all of them if the caller may not read ConfigMaps. */
async function contentOf(session: Session, { snapshot, keys }: ConfigSnapshot): Promise<StringMap> {
  try {
    const address = { namespace: session.namespace, name: snapshot };
    const found = await session.client.get<{ data?: StringMap }>(configMaps, address, session.requestOptions());
    return { ...keys, ...found?.data };
  } catch (error) {
    if (hasCode(error, 403)) return keys;
    throw error;
  }
}

async function textOf(session: Session, { spec }: ApplicationRevision): Promise<string> {
  const config = await Promise.all(spec.config.map(async (one) => ({ ...one, keys: await contentOf(session, one) })));
  return `${yamlOf(comparable({ ...spec, config }), { sorted: true })}\n`;
}

async function patchBetween(session: Session, from: ApplicationRevision, to: ApplicationRevision): Promise<string> {
  const before = await textOf(session, from);
  const after = await textOf(session, to);
  if (before === after) return '';
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  return createTwoFilesPatch(from.metadata.name, to.metadata.name, before, after, undefined, undefined, options);
}

/** `to` defaults to the newest revision, and `from` to the one before the newest. */
export async function compareRevisions(session: Session, range: { from?: number; to?: number }): Promise<Comparison> {
  const { revisions } = await session.applicationWithRevisions();
  const to = range.to ? revisionNumbered(revisions, range.to) : revisions.at(-1);
  const from = range.from ? revisionNumbered(revisions, range.from) : revisions.at(-2);
  if (!from || !to) throw new Error(`${session.name} has no two revisions to compare`);
  return { from, to, changes: changesBetween(from.spec, to.spec), patch: await patchBetween(session, from, to) };
}
