/** `node e2e/faults/record-fixture.ts [NAME]` stores what this release of the operator writes. Default: its version. */
import packageJson from '../../package.json' with { type: 'json' };
import { withScope } from '../harness/scope.ts';
import { FIXTURE_NAMESPACE, saveFixture } from './fixture.ts';
import { Stage } from './stage.ts';
import { STORED_APPS, type StoredApp } from './stored-apps.ts';

await withScope(async (t) => {
  const stage = await Stage.open(t, { gateway: true });
  const space = await stage.space(t, FIXTURE_NAMESPACE);
  const operator = await stage.operator(space);
  const bring = async ([name, { via, prepare, standsAt }]: [string, StoredApp]): Promise<void> => {
    const app = space.app(name, via);
    await prepare(app);
    await app.until(standsAt);
  };
  // The app in mid-analysis comes last, since it goes on by itself for as long as the operator runs.
  const apps = Object.entries(STORED_APPS);
  await Promise.all(apps.filter(([name]) => name !== 'analysed').map(bring));
  await Promise.all(apps.filter(([name]) => name === 'analysed').map(bring));
  await operator.service('cache-metrics').stop();
  await operator.untilQuiet(5);
  await saveFixture(space, process.argv[2] ?? packageJson.version);
});
