/** How far the operator has come with an Application. */
import type { Application } from '#shared/api/application/types.ts';
import { Annotation } from '#shared/api/names.ts';

/** The edit or command that the status does not reflect yet, if there is one. */
export function unobservedChange({ metadata, status }: Application): string | undefined {
  if (status?.observedGeneration !== metadata.generation)
    return `generation ${String(metadata.generation)} of the spec`;
  const command = metadata.annotations?.[Annotation.command];
  return command && command !== status?.command?.value ? `the command "${command}"` : undefined;
}

/** Why the app is as it is, in one line. */
export function progressOf(app: Application): string {
  const change = unobservedChange(app);
  if (change !== undefined) return `the operator has not seen ${change} yet`;
  return [app.status?.reason, app.status?.message].filter(Boolean).join(': ');
}
