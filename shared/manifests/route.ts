/** The app's HTTPRoute, with the candidate's share in every rule that leads to the main workload. */
import type { Route, RouteRule } from '#shared/api/application/types.ts';
import type { Manifest } from '#shared/kube/object.ts';
import { httpRoutes } from '#shared/kube/resources.ts';
import { type AppName, manifest } from './manifest.ts';
import type { Preview, Split } from './preview.ts';
import { ofMain, type ServicePlan } from './services.ts';

type Backend = NonNullable<RouteRule['backendRefs']>[number] & { weight: number };
type Rule = Omit<RouteRule, 'backendRefs'> & { backendRefs?: Backend[] };

const MAX_WEIGHT = 1_000_000;

function isLocalService(app: AppName, { group, kind = 'Service', namespace = app.namespace }: Backend): boolean {
  return !group && kind === 'Service' && namespace === app.namespace;
}

/** Fills in the backends, ports and weights that the spec leaves out. */
function rulesOf(app: AppName, route: Route, services: readonly ServicePlan[]): Rule[] {
  const main = ofMain(services).find(({ spec }) => spec.ports?.length);
  return (route.rules ?? [{}]).map((rule) => {
    // A rule that redirects may have no backend.
    const redirects = rule.filters?.some(({ type }) => type === 'RequestRedirect');
    const given = rule.backendRefs ?? (main && !redirects ? [{ name: main.name }] : undefined);
    const backendRefs = given?.map((reference) => {
      const backend: Backend = { weight: 1, ...reference };
      const own = isLocalService(app, backend) ? services.find(({ name }) => name === backend.name) : undefined;
      return { ...backend, port: backend.port ?? own?.spec.ports?.[0]?.port };
    });
    return { ...rule, backendRefs };
  });
}

function twinOf(app: AppName, backend: Backend, preview: Preview): Backend | undefined {
  const port = isLocalService(app, backend) ? preview.portFor(backend.name, backend.port) : undefined;
  return port === undefined ? undefined : { ...backend, name: preview.name, port };
}

function weighted(app: AppName, rule: Rule, { preview, weight: percent }: Split): Rule {
  const backends = rule.backendRefs ?? [];
  if (!backends.some((backend) => twinOf(app, backend, preview))) return rule;
  const scale = backends.every(({ weight }) => weight * 100 <= MAX_WEIGHT) ? 100 : 1;
  const backendRefs = backends.flatMap((backend) => {
    const [twin, whole] = [twinOf(app, backend, preview), backend.weight * scale];
    const share = twin ? Math.round((whole * percent) / 100) : 0;
    return [{ ...backend, weight: whole - share }, ...(twin ? [{ ...twin, weight: share }] : [])];
  });
  return { ...rule, backendRefs };
}

/**
 * A match with one more header takes precedence over the rule that it is copied from. It would also outrank a rule for
 * another workload that differs only by headers or the query, so such a rule is copied too, with its own backends.
 */
function byHeader(app: AppName, { name, ...rule }: Rule, { preview, header }: Split): Rule[] {
  const serving = (rule.backendRefs ?? []).filter(({ weight }) => weight > 0);
  const twins = serving.flatMap((backend) => twinOf(app, backend, preview) ?? []);
  const couldBeOutranked = rule.matches?.some(({ headers, queryParams }) => headers?.length || queryParams?.length);
  if (!header || (twins.length === 0 && !couldBeOutranked)) return [];
  // A match can name a header only once.
  const matches = (rule.matches?.length ? rule.matches : [{}])
    .filter(({ headers }) => !headers?.some(({ name }) => name.toLowerCase() === header.name.toLowerCase()))
    .map((match) => ({ ...match, headers: [...(match.headers ?? []), { type: 'Exact', ...header }] }));
  return matches.length > 0 ? [{ ...rule, matches, backendRefs: twins.length > 0 ? twins : rule.backendRefs }] : [];
}

export function routeReaches(app: AppName, route: Route, services: readonly ServicePlan[], preview: Preview): boolean {
  return rulesOf(app, route, services).some((rule) => rule.backendRefs?.some((one) => twinOf(app, one, preview)));
}

export function routeObject(app: AppName, route: Route, services: readonly ServicePlan[], split?: Split): Manifest {
  const plain = rulesOf(app, route, services);
  const rules = split
    ? [...plain.map((rule) => weighted(app, rule, split)), ...plain.flatMap((rule) => byHeader(app, rule, split))]
    : plain;
  return manifest(httpRoutes, app, { name: `${app.name}-route`, track: split?.track }, { spec: { ...route, rules } });
}
