/** Some annotations of a Service or an Ingress tell a proxy how to speak to the pods, so they must suit those that serve. */
import type { StringMap } from '#shared/kube/object.ts';
import type { Revision } from '#shared/manifests/revision.ts';
import type { Context } from '../../release/context.ts';
import { wentWithPods } from './serving.ts';

/** Those of ingress-nginx, Traefik, Kong, Contour and the clouds' controllers: protocol, TLS, path and health check. */
const SPEAKS_TO_PODS =
  /backend-protocol|app-protocols|upstream-protocol|\/protocol$|serversscheme|proxy-ssl|rewrite-target|use-regex|health-?check-(path|port|protocol)/;

/** `wanted`, but with the earlier revision's value for each such annotation that changed along with the pods. */
export function keptAnnotations(
  context: Context,
  wanted: StringMap | undefined,
  earlier: Revision,
  annotationsIn: (revision: Revision) => StringMap | undefined,
): StringMap | undefined {
  const before = annotationsIn(earlier) ?? {};
  const waiting = Object.keys({ ...wanted, ...before })
    .filter((key) => SPEAKS_TO_PODS.test(key) && wanted?.[key] !== before[key])
    .filter((key) => wentWithPods(context, (revision) => annotationsIn(revision)?.[key] === before[key]));
  if (waiting.length === 0) return wanted;
  return Object.fromEntries([
    ...Object.entries(wanted ?? {}).filter(([key]) => !waiting.includes(key)),
    ...Object.entries(before).filter(([key]) => waiting.includes(key)),
  ]);
}
