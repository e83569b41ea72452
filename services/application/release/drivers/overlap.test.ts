import t from 'tap';
import { Label } from '#shared/api/names.ts';
import { run } from '../../testing/others.ts';
import { command, liveApp, release } from '../../testing/scenes.ts';

const trackOfService = (world) => world.get('Service', 'shop-service').spec.selector[Label.track] ?? 'all';

/** Each track that the Service selects from now on, with the seconds for which it did. */
function selections(world) {
  const all = [[trackOfService(world), world.now]];
  const { onChange } = world;
  world.onChange = (change) => {
    onChange(change);
    if (all.at(-1)[0] !== trackOfService(world)) all.push([trackOfService(world), world.now]);
  };
  return () =>
    all.map(([track, since], index) => (track === 'all' ? `all for ${(all[index + 1][1] - since) / 1000}` : track));
}

const blueGreen = (rolloutConfig) => ({ rolloutStrategy: 'BlueGreen', rolloutConfig });

t.test('behind the usual proxy the Services switch at once', async (t) => {
  const world = liveApp(blueGreen({}));
  const selected = selections(world);
  release(world, { image: 'v2' });
  t.same(selected(), ['0', '2']);
});

t.test('behind a slow one they select both tracks first, also on the way back', async (t) => {
  const world = liveApp(blueGreen({ proxyLagSeconds: 30 }));
  const selected = selections(world);
  world.edit({ image: 'v2' });
  run(world, () => trackOfService(world) === '2');
  command(world, 'abort');
  t.same(selected(), ['0', 'all for 30', '2', 'all for 30', '0']);
});

t.test('an abort before they have narrowed needs no wait, since the stable track never left', async (t) => {
  const world = liveApp(blueGreen({ proxyLagSeconds: 30 }));
  const selected = selections(world);
  world.edit({ image: 'v2' });
  run(world, () => trackOfService(world) === 'all');
  command(world, 'abort');
  t.same(selected(), ['0', 'all for 0', '0']);
});

const timesOf = ({ spec }) => {
  const { containers, terminationGracePeriodSeconds } = spec.template.spec;
  return [spec.minReadySeconds, containers[0].lifecycle.preStop.sleep.seconds, terminationGracePeriodSeconds];
};

t.test('the overlap of pods, their preStop sleep and their grace period grow with the lag', async (t) => {
  const at = (spec) => timesOf(liveApp(spec).get('Deployment', 'shop-deployment'));
  t.same(at({}), [2, 5, undefined]);
  t.same(at({ rolloutConfig: { proxyLagSeconds: 30 } }), [30, 32, 57]);
  const podTemplate = { spec: { terminationGracePeriodSeconds: 20 } };
  t.same(at({ rolloutConfig: { proxyLagSeconds: 30 }, podTemplate }), [30, 10, 20]);
});

t.test("the operator's default restarts no pod, and reaches the pods with their next release", async (t) => {
  const world = liveApp();
  world.proxyLagSeconds = 30;
  t.same(timesOf(release(world, { revisionHistoryLimit: 5 }).get('Deployment', 'shop-deployment')), [30, 5, undefined]);
  t.same(timesOf(release(world, { image: 'v2' }).get('Deployment', 'shop-deployment')), [30, 32, 57]);
});
