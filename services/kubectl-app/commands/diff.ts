import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { changesBetween, comparable } from '#shared/api/revision/changes.ts';
import type { ConfigSnapshot } from '#shared/api/revision/content.ts';
import type { ApplicationRevision } from '#shared/api/revision/types.ts';
import { hasCode } from '#shared/kube/errors.ts';
import type { StringMap } from '#shared/kube/object.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { paint, print, printData, yamlOf, type Colour } from '../output.ts';
import { revisionNumbered, type Session } from '../session.ts';

const COLOURS: Record<string, Colour | undefined> = { '+': 'green', '-': 'red', '@': 'cyan' };

/** Digests stand in for binary values, and for all of them if the caller may not read ConfigMaps. */
async function contentOf(session: Session, { snapshot, keys }: ConfigSnapshot): Promise<StringMap> {
  try {
    const address = { namespace: session.namespace, name: snapshot };
    const found = await session.client.get<{ data?: StringMap }>(configMaps, address, session.call());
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

function painted(line: string): string {
  const colour = COLOURS[line.charAt(0)];
  return colour ? paint(colour, line) : line;
}

/** `to` defaults to the newest revision, and `from` to the one before it. */
export async function diff(session: Session, range: { from?: number; to?: number; output?: string }): Promise<void> {
  await session.application();
  const revisions = await session.revisions();
  const to = range.to ? revisionNumbered(revisions, range.to) : revisions.at(-1);
  const from = range.from ? revisionNumbered(revisions, range.from) : revisions.at(-2);
  if (!from || !to) throw new Error(`${session.name} has no two revisions to compare`);
  const [before, after] = [await textOf(session, from), await textOf(session, to)];
  const [older, newer] = [from.metadata.name, to.metadata.name];
  const options = { context: 3, headerOptions: FILE_HEADERS_ONLY };
  const patch = before === after ? '' : createTwoFilesPatch(older, newer, before, after, undefined, undefined, options);
  if (range.output) {
    const changes = changesBetween(from.spec, to.spec);
    printData({ from: from.spec.revision, to: to.spec.revision, changes, diff: patch }, range.output);
  } else if (patch === '') print(`${older} and ${newer} are the same.`);
  else print(...patch.trimEnd().split('\n').map(painted));
}
