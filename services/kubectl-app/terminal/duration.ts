/** Lengths of time, as kubectl reads and prints them. */
import { InvalidArgumentError } from 'commander';

const UNITS = { ms: 1, s: 1_000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const PART = /(\d+(?:\.\d+)?)(ms|s|m|h)/g;
/** A timer longer than this would fire at once. */
const LONGEST = 2 ** 31 - 1;

/** From `90s`, `1h30m` or a bare count of seconds, to milliseconds. */
export function parseDuration(text: string): number {
  const written = /^\d+$/.test(text) ? `${text}s` : text;
  if (written === '' || written.replace(PART, '') !== '')
    throw new InvalidArgumentError('Write it as 30s, 10m or 1h30m.');
  const parts = [...written.matchAll(PART)].map(([, count, unit]) => Number(count) * UNITS[unit as keyof typeof UNITS]);
  return Math.min(LONGEST, Math.ceil(parts.reduce((sum, part) => sum + part)));
}

/** In the largest unit of which there are at least two. */
export function formatDuration(millis: number): string {
  const unit = (['d', 'h', 'm'] as const).find((name) => millis >= 2 * UNITS[name]) ?? 's';
  return `${Math.floor(Math.max(0, millis) / UNITS[unit])}${unit}`;
}
