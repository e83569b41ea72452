/** What the schema of the settings cannot say. A mistake stops the start, where a grant would silently match nothing. */
import type { ProviderSettings } from './settings.ts';

export function checkProviders(providers: readonly ProviderSettings[]): void {
  for (const [index, provider] of providers.entries()) {
    const isRepeated = providers.findIndex(({ name }) => name === provider.name) !== index;
    const problem = isRepeated ? 'another provider has the same name' : problemOf(provider);
    if (problem) throw new Error(`config.providers[${index}] (${provider.name}): ${problem}`);
  }
}

function problemOf({ type, address, apiVersion, dc, partition, ns, grants }: ProviderSettings): string | undefined {
  if (!URL.canParse(address)) return 'its address is not a URL';
  if (apiVersion !== undefined && type !== 'nacos') return 'only nacos has an apiVersion';
  if ((dc ?? partition ?? ns) !== undefined && type !== 'consul') return 'only consul has a dc, a partition or an ns';
  for (const { prefix } of grants) {
    if (/[{}*]/.test(prefix.replace(/\{\{\s*namespace\s*\}\}/g, ''))) {
      return `the prefix "${prefix}" may hold {{namespace}} but no other placeholder or wildcard; "" grants every key`;
    }
  }
  return undefined;
}
