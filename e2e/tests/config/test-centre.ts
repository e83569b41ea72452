import type { ProviderSettings } from '../../../services/application/config/settings.ts';

/** A config centre that a test started on loopback, as its administrator sees it. */
export interface TestCentre {
  settings: Pick<ProviderSettings, 'type' | 'address' | 'apiVersion'>;
  /** The files of the Secret that lets the operator in. */
  secret: Record<string, string>;
  put(key: string, value: string | Buffer): unknown;
  remove(key: string): unknown;
}

export const HOOK_KEY = 'hook-key';
