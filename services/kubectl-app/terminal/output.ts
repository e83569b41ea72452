/** What the plugin prints: text, JSON or YAML on standard output. */
import { clearScreenDown, cursorTo } from 'node:readline';
import { stripVTControlCharacters, styleText } from 'node:util';
import { yamlOf } from '../yaml-text.ts';

export type Colour = Parameters<typeof styleText>[0];

export type Format = 'json' | 'yaml';

/** Plain where the output is not a terminal, or NO_COLOR is set. */
export function paint(colour: Colour, text: string): string {
  return styleText(colour, text, { stream: process.stdout });
}

const STATE_COLOURS: [RegExp, Colour][] = [
  [/^(Ready|Running|Live|Passed|Completed?)$/, 'green'],
  [/Failed|Error|Err[A-Z]|BackOff|Degraded|RolledBack|OOMKilled|Stalled/, 'red'],
  [/^Superseded$/, 'dim'],
];

/** Green for what is healthy, red for what is not, and yellow for what is under way. */
export function paintState(state: string): string {
  return state && paint(STATE_COLOURS.find(([words]) => words.test(state))?.[1] ?? 'yellow', oneLine(state));
}

/** Messages quote what pods and users wrote, which must neither steer the terminal nor break a row. */
export function oneLine(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\s*\p{Cc}[\s\p{Cc}]*/gu, ' ')
    .trim();
}

export function print(...lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** In place on a terminal. Elsewhere, such as in a CI log, each frame follows the last. */
export function redraw(lines: readonly string[]): void {
  if (!process.stdout.isTTY) print(...lines, '');
  else {
    cursorTo(process.stdout, 0, 0);
    clearScreenDown(process.stdout);
    print(...lines);
  }
}

export function printData(value: unknown, format: Format): void {
  print(format === 'json' ? JSON.stringify(value, undefined, 2) : yamlOf(value));
}

/** In a form that `kubectl apply -f -` takes. */
export function printManifests(items: readonly object[], format: Format = 'yaml'): void {
  if (format === 'json') printData({ apiVersion: 'v1', kind: 'List', items }, format);
  else print(...items.map((item) => `---\n${yamlOf(item)}`));
}

/** Pads each column to its widest cell, as kubectl does. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const width = (cell = ''): number => stripVTControlCharacters(cell).length;
  const widest = (column: number): number => Math.max(...rows.map((row) => width(row[column])));
  const pad = (cell: string, column: number): string => cell + ' '.repeat(widest(column) - width(cell));
  return rows.map((row) => row.map(pad).join('   ').trimEnd());
}
