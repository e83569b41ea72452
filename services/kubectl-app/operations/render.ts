import type { Application } from '#shared/api/application/types.ts';
import type { Manifest } from '#shared/kube/object.ts';
// The plugin's only import of a controller. It is there so that `render` shows what the controller's own code builds.
import { render } from '../../application/render.ts';

/** The children of an Application that was read from a file. `namespace` is for one that names none. */
export function renderChildren(app: Application, namespace: string | undefined): Manifest[] {
  const own = (app.metadata as { namespace?: string }).namespace;
  if (own && namespace && own !== namespace) {
    throw new Error(`${app.metadata.name} is in the namespace "${own}", not in "${namespace}" as --namespace says`);
  }
  const metadata = {
    ...app.metadata,
    namespace: own ?? namespace ?? 'default',
    uid: '',
    resourceVersion: '',
    generation: 1,
  };
  // An owner reference needs the Application's UID, which only a cluster gives.
  return render({ metadata, spec: app.spec }).map((child) => ({
    ...child,
    metadata: { ...child.metadata, ownerReferences: undefined },
  }));
}
