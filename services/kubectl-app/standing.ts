/** Whether an Application's status can be trusted yet. */
import type { Application } from '#shared/api/application/types.ts';
import { Annotation } from '#shared/api/names.ts';

/** What the operator has yet to take into account, if anything. */
export function unseenPart({ metadata, status }: Application): string | undefined {
  if (status?.observedGeneration !== metadata.generation)
    return `generation ${String(metadata.generation)} of the spec`;
  const command = metadata.annotations?.[Annotation.command];
  return command && command !== status?.command?.value ? `the command "${command}"` : undefined;
}

/** Why the app is as it is, in one line. */
export function explain(app: Application): string {
  const unseen = unseenPart(app);
  if (unseen !== undefined) return `the operator has not seen ${unseen} yet`;
  return [app.status?.reason, app.status?.message].filter(Boolean).join(': ');
}
