import { ApiError, messageOf } from '#shared/kube/errors.ts';

/** Rewords a failed request to say what to do. By itself, a network error names an address at best. */
export function withAdvice(error: unknown, server: string): unknown {
  if (error instanceof ApiError) {
    if (error.code === 401) return new Error(`${server} did not accept your credentials: log in again`);
    if (!error.kindIsMissing) return error;
    return new Error(
      'this cluster lacks the Application CRDs: install the chart, or run "kubectl app crds | kubectl apply -f -"',
    );
  }
  if (!(error instanceof Error && 'code' in error)) return error;
  return new Error(`cannot reach the API server at ${server}: ${messageOf(error)}`);
}
