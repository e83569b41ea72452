/** The `application-revision-controller` bin: each revision's outcome and changes, retention, and release metrics. */
import { applicationRevisions } from '#shared/api/kinds.ts';
import { postponingStatuses } from '#shared/runtime/postponing.ts';
import { startService } from '#shared/runtime/service.ts';
import { decide, type Observed } from './decide/decide.ts';
import { observe } from './observe.ts';
import { Settings } from './settings.ts';
import { watchRevisions } from './watches.ts';

await startService({
  name: 'application-revision',
  settings: Settings,
  setUp(runtime) {
    const stores = watchRevisions(runtime);
    return postponingStatuses({
      observe: (key, now) => observe(stores, key, now),
      decide,
      subjectOf: ({ revision }: Observed) => ({ resource: applicationRevisions, object: revision }),
    });
  },
});
