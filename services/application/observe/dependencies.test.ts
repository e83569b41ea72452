import t from 'tap';
import { Annotation } from '#shared/api/names.ts';
import { decide } from '../decide.ts';
import { unmetDependency } from './dependencies.ts';

function app(key, needs = '', observedGeneration = 2) {
  const [namespace, name] = key.split('/');
  const metadata = { namespace, name, generation: 2, annotations: { [Annotation.dependsOn]: needs } };
  return { metadata, spec: {}, status: { conditions: [{ type: 'Available', status: 'True', observedGeneration }] } };
}

/** The apps, of which the first is asked about, and what holds it up. */
const cases = {
  'the annotation takes names and namespaces, with commas or spaces': [
    [app('a/shop', ' db,b/cache  db'), app('a/db'), app('b/cache')],
  ],
  'a missing app is named': [[app('a/shop', 'b/db'), app('a/db')], 'WaitingForDependency', /b\/db to exist/],
  'a condition of an earlier generation does not count': [
    [app('a/shop', 'db'), app('a/db', '', 1)],
    'WaitingForDependency',
    /a\/db to be Available/,
  ],
  'an app that depends on itself is a cycle': [[app('a/shop', 'shop')], 'DependencyCycle', /a\/shop -> a\/shop$/],
  "a cycle among others is not this app's": [[app('a/shop', 'x'), app('a/x', 'y'), app('a/y', 'x')]],
  'a namespace that is not watched could never answer': [
    [app('a/shop', 'hidden/db')],
    'DependencyNotWatched',
    /hidden/,
  ],
  'a malformed annotation is quoted': [[app('a/shop', 'a/b/c')], 'InvalidSpec', /"a\/b\/c"/],
};

for (const [sentence, [apps, reason, message]] of Object.entries(cases)) {
  t.test(sentence, async (t) => {
    const lookup = (key) => apps.find(({ metadata }) => `${metadata.namespace}/${metadata.name}` === key);
    const blocker = unmetDependency(apps[0], lookup, (namespace) => namespace !== 'hidden');
    if (reason) t.match(blocker, { reason, message });
    else t.equal(blocker, undefined);
  });
}

t.test('an app that waits sets no timer, since only an event can end the wait', async (t) => {
  const shop = { metadata: app('a/shop', 'db').metadata, spec: { image: 'shop' } };
  const dependency = unmetDependency(
    shop,
    () => undefined,
    () => true,
  );
  const nothing = { revisions: [], pods: [], children: new Map(), config: new Map(), refusals: new Map() };
  const { writes, wakeAt } = decide({ ...nothing, now: 0, app: shop, dependency });
  t.same([writes.map(({ subresource }) => subresource), wakeAt], [['status'], undefined]);
});
