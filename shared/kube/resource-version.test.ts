import t from 'tap';
import { isOlderVersion } from './resource-version.ts';

t.test('resourceVersions are ordered as integers of any length', async (t) => {
  t.ok(isOlderVersion('9', '10'));
  t.notOk(isOlderVersion('10', '9'));
  t.notOk(isOlderVersion('10', '10'));
  t.ok(isOlderVersion('9007199254740992', '9007199254740993'));
});
