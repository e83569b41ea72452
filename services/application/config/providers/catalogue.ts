import type { ProviderSettings } from '../settings.ts';
import { apolloProvider } from './apollo.ts';
import { consulProvider } from './consul.ts';
import { etcdProvider } from './etcd.ts';
import { httpProvider } from './http.ts';
import { nacosProvider } from './nacos.ts';
import type { Access, Provider } from './provider.ts';

export function providerFor({ type, apiVersion, dc, partition, ns }: ProviderSettings, access: Access): Provider {
  if (type === 'nacos') return nacosProvider(access, apiVersion);
  if (type === 'consul') return consulProvider(access, { dc, partition, ns });
  return { http: httpProvider, etcd: etcdProvider, apollo: apolloProvider }[type](access);
}
