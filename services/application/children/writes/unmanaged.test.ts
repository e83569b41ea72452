import t from 'tap';
import { Annotation } from '#shared/api/names.ts';
import { liveApp, MANUAL, release } from '../../testing/scenes.ts';

/** What 0.1.0 stamps on the Deployment of this app. */
const FORMER_HASH = 'bd326cb88d8e04b4';

t.test('an unmanaged workload that 0.1.0 wrote holds nothing up until the spec changes it', async (t) => {
  const world = liveApp(MANUAL);
  const annotations = {
    [Annotation.unmanaged]: 'true',
    [Annotation.applied]: FORMER_HASH,
    [Annotation.template]: null,
  };
  world.patch('Deployment', 'shop-deployment', { metadata: { annotations } });
  t.equal(release(world, {}).app.status.phase, 'Running');
  t.equal(release(world, { image: 'v2', rolloutStrategy: 'RollingUpdate' }).app.status.reason, 'Unmanaged');
});
