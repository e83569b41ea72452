/** Anyone may write an Event, of any size, and the watch brings those about objects that are not ours too. */
import { versionOnly } from '#shared/kube/object.ts';
import { type Warning, warningOf } from './warning.ts';

const MAX_LENGTH = 2048;

/** By way of a Buffer, since a slice of a string keeps all of it in memory. */
function cut(text: string): string {
  return text.length <= MAX_LENGTH ? text : Buffer.from(`${text.slice(0, MAX_LENGTH)}...`).toString();
}

export function boundedWarningOf(raw: Parameters<typeof warningOf>[0]): Warning {
  const { kind = '', namespace = '', name = '', uid = '' } = raw.involvedObject;
  const involvedObject = { kind: cut(kind), namespace: cut(namespace), name: cut(name), uid: cut(uid) };
  return warningOf({ ...versionOnly(raw), involvedObject, message: cut(raw.message ?? '') });
}
