/** What the state of a key means for an entry that names it. */
import type { ConfigSource } from '#shared/api/config.ts';
import type { KeyState } from './cache/followed-key.ts';
import { checked, fileOf } from './content.ts';
import { formatByExtension, readDocument } from './documents/document.ts';
import { failed, PENDING, resolutionOf } from './origin.ts';
import type { Reading } from './providers/provider.ts';
import type { Resolution } from './resolution.ts';

/** A document is parsed once, however many apps share it. */
const resolutions = new WeakMap<KeyState, Map<string, Resolution>>();

export function subjectOf({ key, provider }: ConfigSource): string {
  return `the key ${JSON.stringify(key)} of ${provider}`;
}

export function resolveSource(state: KeyState, source: ConfigSource, asFiles: boolean): Resolution {
  const byUse = resolutions.get(state) ?? new Map<string, Resolution>();
  const use = asFiles ? 'files' : (source.format ?? 'variables');
  const resolution = byUse.get(use) ?? interpret(state, source, asFiles);
  resolutions.set(state, byUse.set(use, resolution));
  return resolution;
}

function interpret(state: KeyState, source: ConfigSource, asFiles: boolean): Resolution {
  const subject = subjectOf(source);
  const parse = (value: Buffer, { format }: Reading): Resolution =>
    resolutionOf(subject, () => {
      if (asFiles) return { content: checked(fileOf(source.key, value), true) };
      const { variables, literal, formerly } = readDocument(
        value,
        format ?? source.format ?? formatByExtension(source.key),
      );
      return { content: checked({ data: variables }, false), literal, formerly: formerly && { data: formerly } };
    });

  switch (state.kind) {
    case 'Unread':
      return PENDING;
    case 'Present':
      return parse(state.reading.value, state.reading);
    case 'Absent':
      return failed('ConfigNotFound', `${subject} does not exist`, state.since);
    case 'Unreadable': {
      const { cached, cause, since } = state;
      const old = cached.value && parse(cached.value, cached);
      const message = `cannot read ${subject}: ${cause}`;
      const failure = { state: 'Failed', reason: 'ConfigUnavailable', message, since } as const;
      return old?.state === 'Resolved' ? { ...failure, cached: old.content } : failure;
    }
  }
}
