# Made by `npm run generate`, from charts/generator/skaffold.ts.
#
#   skaffold dev                    kind, minikube, k3d: builds with Docker
#   skaffold dev -m cache-metrics   one service
#   npm run skaffold                the embedded cluster: needs no Docker
apiVersion: skaffold/v4beta13
kind: Config
metadata:
  name: application
build:
  artifacts:
    - image: application-controller
      docker:
        dockerfile: services/Dockerfile
        buildArgs:
          SERVICE: application
  tagPolicy:
    sha256: {}
  local:
    useBuildkit: true
deploy:
  helm:
    releases:
      - name: application
        chartPath: charts/application
        namespace: application-operator
        createNamespace: true
        skipBuildDependencies: true
        setValues:
          replicas: '1'
  logs:
    prefix: podAndContainer
profiles:
  - name: embedded
    build:
      artifacts:
        - image: application-controller
          custom:
            buildCommand: node e2e/skaffold/build.ts application
            dependencies:
              paths:
                - services/application
                - services/bundle.js
                - shared
                - package-lock.json
              ignore:
                - '**/*.test.ts'
                - services/application/testing
      local:
        push: true
---
apiVersion: skaffold/v4beta13
kind: Config
metadata:
  name: application-revision
build:
  artifacts:
    - image: application-revision-controller
      docker:
        dockerfile: services/Dockerfile
        buildArgs:
          SERVICE: application-revision
  tagPolicy:
    sha256: {}
  local:
    useBuildkit: true
deploy:
  helm:
    releases:
      - name: application-revision
        chartPath: charts/application-revision
        namespace: application-operator
        createNamespace: true
        skipBuildDependencies: true
        setValues:
          replicas: '1'
  logs:
    prefix: podAndContainer
profiles:
  - name: embedded
    build:
      artifacts:
        - image: application-revision-controller
          custom:
            buildCommand: node e2e/skaffold/build.ts application-revision
            dependencies:
              paths:
                - services/application-revision
                - services/bundle.js
                - shared
                - package-lock.json
              ignore:
                - '**/*.test.ts'
                - services/application/testing
      local:
        push: true
---
apiVersion: skaffold/v4beta13
kind: Config
metadata:
  name: cache-metrics
build:
  artifacts:
    - image: cache-metrics-controller
      docker:
        dockerfile: services/Dockerfile
        buildArgs:
          SERVICE: cache-metrics
  tagPolicy:
    sha256: {}
  local:
    useBuildkit: true
deploy:
  helm:
    releases:
      - name: cache-metrics
        chartPath: charts/cache-metrics
        namespace: application-operator
        createNamespace: true
        skipBuildDependencies: true
        setValues:
          replicas: '1'
  logs:
    prefix: podAndContainer
profiles:
  - name: embedded
    build:
      artifacts:
        - image: cache-metrics-controller
          custom:
            buildCommand: node e2e/skaffold/build.ts cache-metrics
            dependencies:
              paths:
                - services/cache-metrics
                - services/bundle.js
                - shared
                - package-lock.json
              ignore:
                - '**/*.test.ts'
                - services/application/testing
      local:
        push: true
