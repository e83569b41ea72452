/** The queries that the charts ship, and the names in them. */
import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parser as traceql } from '@grafana/lezer-traceql';
import { parser as promql } from '@prometheus-io/lezer-promql';
import { ROOT } from '#e2e/cluster/plan.ts';

interface Dashboard {
  templating: { list: { type: string; name: string; query: string }[] };
  panels: { targets?: { expr?: string; query?: string; legendFormat?: string }[] }[];
}

const dashboards = globSync(join(ROOT, 'charts/*/dashboards/*.json')).map(
  (file) => JSON.parse(readFileSync(file, 'utf8')) as Dashboard,
);
const targets = dashboards.flatMap(({ panels }) => panels).flatMap((panel) => panel.targets ?? []);

/** As Grafana would, with every drop-down at All. A variable that no dashboard has stays, and matches nothing. */
function interpolate(query: string): string {
  const declared = dashboards.flatMap(({ templating }) => templating.list.map(({ name }) => name));
  return query
    .replace(/\$__(rate_interval|range)/g, '5m')
    .replace(/\$\{?(\w+)(?::regex\})?/g, (whole, name: string) => (declared.includes(name) ? '.+' : whole));
}

/** A drop-down becomes the query that counts its values. */
const dropDowns = dashboards
  .flatMap(({ templating }) => templating.list.filter(({ type }) => type === 'query'))
  .map(({ query }) => query.replace(/^label_values\((.+), (\w+)\)$/, 'count by ($2) ($1)'));

export const dashboardPromql = [...targets.flatMap(({ expr }) => expr ?? []), ...dropDowns].map(interpolate);
export const dashboardTraceql = targets.flatMap(({ query }) => query ?? []).map(interpolate);

/** The text of each node of a type. It throws if the query does not parse. */
function textsOf(parser: typeof promql, query: string, type: string): string[] {
  const texts: string[] = [];
  const tree = parser.configure({ strict: true }).parse(query);
  for (const node = tree.cursor(); node.next();) {
    if (node.name === type) texts.push(query.slice(node.from, node.to));
  }
  return texts;
}

export function namesInPromql(query: string): { selectors: string[]; labels: string[] } {
  return { selectors: textsOf(promql, query, 'VectorSelector'), labels: textsOf(promql, query, 'LabelName') };
}

export interface TraceqlNames {
  attributes: string[];
  /** What it compares with a string for equality, such as the span's `name`. */
  equalities: Record<string, string>;
}

export function namesInTraceql(query: string): TraceqlNames {
  const comparisons = textsOf(traceql, query, 'FieldExpression').flatMap((text) => {
    const [, field, value] = /^([\w.]+) = "([^"]*)"$/.exec(text) ?? [];
    return field === undefined || value === undefined ? [] : [[field, value] as const];
  });
  return { attributes: textsOf(traceql, query, 'AttributeField'), equalities: Object.fromEntries(comparisons) };
}
