/** Names JSON by its content. Digests are stored in names and annotations, so they never change. */
import { hash } from 'node:crypto';
import { canonical } from '#shared/kube/json.ts';

export function digest(value: unknown, length = 10): string {
  return hash('sha256', canonical(value)).slice(0, length);
}
