/** Says what went wrong in a line that tells what to do, never in a stack. */
import { ApiError, messageOf } from '#shared/kube/errors.ts';
import { oneLine } from './output.ts';

/** An error from the network names an address at best, and a timeout names nothing. */
export function inClusterTerms(error: unknown, server: string): unknown {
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

export function linesFor(error: unknown): string[] {
  const errors: unknown[] = error instanceof AggregateError ? error.errors : [error];
  return errors.map((one) => `error: ${oneLine(messageOf(one))}`);
}
