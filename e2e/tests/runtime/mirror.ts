/** The smallest service there is, for tests of the runtime: it mirrors each ConfigMap labelled `mirror`. */
import Type from 'typebox';
import { type KubeObject, keyOf, type StringMap } from '#shared/kube/object.ts';
import { configMaps } from '#shared/kube/resources.ts';
import { type Decision, targetOf } from '#shared/runtime/decision.ts';
import { startService } from '#shared/runtime/service.ts';

interface ConfigMap extends KubeObject {
  data?: StringMap;
}

interface Snapshot {
  source: ConfigMap;
  copy?: ConfigMap;
}

function decide({ source, copy }: Snapshot): Decision {
  const { value = '', traceparent } = source.data ?? {};
  if (value === 'throw') throw new Error('this value cannot be mirrored');
  if (copy?.data?.value === value) return { writes: [] };
  const { namespace, name } = source.metadata;
  const metadata = { namespace, name: `${name}-copy`, labels: { copyOf: name } };
  const object = { apiVersion: 'v1', kind: 'ConfigMap', metadata, data: { value } };
  const about = { resource: configMaps, target: targetOf(source) };
  return {
    writes: [{ verb: 'apply', resource: configMaps, object, over: copy && targetOf(copy) }],
    events: [{ about, type: 'Normal', reason: 'Mirrored', message: 'The copy is up to date.' }],
    trace: { parent: traceparent, attributes: { 'mirror.value': value } },
    spans: traceparent ? [{ traceparent, name: 'mirror', start: 1_000_000_000_000, end: 1_000_000_005_000 }] : [],
  };
}

await startService({
  name: 'mirror',
  settings: Type.Object({}),
  setUp(runtime) {
    const sources = runtime.watch<ConfigMap>({
      resource: configMaps,
      labelSelector: 'mirror',
      wakes: (_, after) => (after ? [keyOf(after.metadata)] : []),
    });
    const copies = runtime.watch<ConfigMap>({ resource: configMaps, labelSelector: 'copyOf' });
    return {
      observe(key): Snapshot | undefined {
        const source = sources.get(key);
        return source && runtime.inShard(source.metadata.labels)
          ? { source, copy: copies.get(`${key}-copy`) }
          : undefined;
      },
      decide,
    };
  },
});
