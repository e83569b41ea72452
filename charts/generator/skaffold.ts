/** skaffold.yaml: a module for each service. Skaffold has no way to share settings among modules. */
import { stringify } from 'yaml';
import { OPERATOR } from '#shared/api/names.ts';

const HEADER = `# Made by \`npm run generate\`, from charts/generator/skaffold.ts.
#
#   skaffold dev                    kind, minikube, k3d: builds with Docker
#   skaffold dev -m cache-metrics   one service
#   npm run skaffold                the embedded cluster: needs no Docker
`;

/** Skaffold reads what to watch from the Dockerfile, so this profile watches the same files. */
function embeddedProfile(service: string): object {
  const custom = {
    buildCommand: `node e2e/skaffold/build.ts ${service}`,
    dependencies: {
      paths: [`services/${service}`, 'services/bundle.js', 'shared', 'package-lock.json'],
      ignore: ['**/*.test.ts', 'services/application/testing'],
    },
  };
  return {
    name: 'embedded',
    build: { artifacts: [{ image: `${service}-controller`, custom }], local: { push: true } },
  };
}

function moduleOf(service: string): object {
  const docker = { dockerfile: 'services/Dockerfile', buildArgs: { SERVICE: service } };
  const release = {
    name: service,
    chartPath: `charts/${service}`,
    namespace: OPERATOR,
    createNamespace: true,
    // The library chart is a link that is already in place.
    skipBuildDependencies: true,
    setValues: { replicas: '1' },
  };
  return {
    apiVersion: 'skaffold/v4beta13',
    kind: 'Config',
    metadata: { name: service },
    build: {
      artifacts: [{ image: `${service}-controller`, docker }],
      // Pods name the image by its content, so an edit that leaves a bundle as it was restarts nothing.
      tagPolicy: { sha256: {} },
      local: { useBuildkit: true },
    },
    deploy: { helm: { releases: [release] }, logs: { prefix: 'podAndContainer' } },
    profiles: [embeddedProfile(service)],
  };
}

export function skaffoldFile(services: readonly string[]): string {
  return HEADER + services.map((service) => stringify(moduleOf(service), { singleQuote: true })).join('---\n');
}
