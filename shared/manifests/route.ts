/** The app's HTTPRoute. */
import type { Route, RouteRule } from '#shared/api/application/types.ts';
import type { Manifest } from '#shared/kube/object.ts';
import { httpRoutes } from '#shared/kube/resources.ts';
import { type AppName, manifest } from './manifest.ts';
import { ofMain, type ServicePlan } from './services.ts';

export type Backend = NonNullable<RouteRule['backendRefs']>[number] & { weight: number };
export type Rule = Omit<RouteRule, 'backendRefs'> & { backendRefs?: Backend[] };

export function isLocalService(app: AppName, { group, kind = 'Service', namespace = app.namespace }: Backend): boolean {
  return !group && kind === 'Service' && namespace === app.namespace;
}

/** Fills in the backends, ports and weights that the spec leaves out. */
export function rulesOf(app: AppName, route: Route, services: readonly ServicePlan[]): Rule[] {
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

/** `track` labels a route that gives that track a share. */
export function routeObject(app: AppName, route: Route, rules: Rule[], track?: string): Manifest {
  return manifest(httpRoutes, app, { name: `${app.name}-route`, track }, { spec: { ...route, rules } });
}
