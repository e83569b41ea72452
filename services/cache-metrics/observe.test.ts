import t from 'tap';
import { appLabels } from '#shared/api/names.ts';
import { observe } from './observe.ts';

const named = (name, metadata, spec = {}) => ({ metadata: { namespace: 'web', name, uid: name, ...metadata }, spec });
const [here, elsewhere] = [{ labels: { shard: 'a' } }, { labels: { shard: 'b' } }];
const own = named('shop', { labels: appLabels('shop') });
const analysis = named('shop-analysis', { labels: appLabels('shop') }, { analysis: {} });

/** What shard `a` takes on for a name, and whether it samples it. */
function takenOn(name, app, object) {
  const storeOf = (only) => ({ get: (key) => (key === `web/${only?.metadata.name}` ? only : undefined) });
  let followed;
  const world = {
    apps: storeOf(app),
    objects: storeOf(object),
    pods: { release: () => undefined, selectedBy: () => [] },
    schedule: { follow: (_, object) => void (followed = object) },
    inShard: (labels) => labels?.shard === 'a',
  };
  const observed = observe(world, `web/${name}`, 0);
  return [observed?.app && 'app', observed?.object && 'object', followed && 'samples'].filter(Boolean);
}

t.test("an app's objects are in the app's shard", async (t) => {
  t.same(takenOn('shop', named('shop', here), own), ['app', 'object', 'samples']);
  t.same(takenOn('shop-analysis', named('shop', here), analysis), ['object', 'samples']);
  t.same(takenOn('shop', named('shop', elsewhere), own), []);
  t.same(takenOn('shop-analysis', named('shop', elsewhere), analysis), []);
});

t.test("a hand-written one is in the shard of its own labels, and is never an app's", async (t) => {
  t.same(takenOn('shop', named('shop', here), named('shop', here)), ['object', 'samples']);
  t.same(takenOn('shop', named('shop', here), named('shop', elsewhere)), []);
});

t.test('nothing is made for an app that is being deleted', async (t) => {
  t.same(takenOn('shop', named('shop', here)), ['app']);
  t.same(takenOn('shop', named('shop', { ...here, deletionTimestamp: '2030-01-01T00:00:00Z' })), []);
});
