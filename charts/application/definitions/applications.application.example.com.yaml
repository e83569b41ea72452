apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: applications.application.example.com
  annotations:
    helm.sh/resource-policy: keep
    argocd.argoproj.io/sync-options: Delete=false,Prune=false,ServerSideApply=true
spec:
  group: application.example.com
  scope: Namespaced
  names:
    kind: Application
    plural: applications
    shortNames:
      - app
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          required:
            - spec
          properties:
            metadata:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 63
                  pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
            spec:
              type: object
              properties:
                image:
                  type: string
                  maxLength: 1024
                  pattern: ^\S+$
                  description: The container image. A workload with none inherits the main one's image, env, envFrom, securityContext, account and pull secrets.
                command:
                  type: array
                  items:
                    type: string
                  maxItems: 1000
                  description: Replaces the image's entrypoint.
                args:
                  type: array
                  items:
                    type: string
                  maxItems: 1000
                  description: The entrypoint's arguments.
                env:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                      value:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                      valueFrom:
                        type: object
                        properties:
                          configMapKeyRef:
                            type: object
                            required:
                              - key
                            properties:
                              key:
                                type: string
                              name:
                                type: string
                              optional:
                                type: boolean
                          fieldRef:
                            type: object
                            required:
                              - fieldPath
                            properties:
                              apiVersion:
                                type: string
                              fieldPath:
                                type: string
                          fileKeyRef:
                            type: object
                            required:
                              - volumeName
                              - path
                              - key
                            properties:
                              key:
                                type: string
                              optional:
                                type: boolean
                              path:
                                type: string
                              volumeName:
                                type: string
                          resourceFieldRef:
                            type: object
                            required:
                              - resource
                            properties:
                              containerName:
                                type: string
                              divisor:
                                x-kubernetes-preserve-unknown-fields: true
                                maxProperties: 0
                                maxItems: 0
                                pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                              resource:
                                type: string
                          secretKeyRef:
                            type: object
                            required:
                              - key
                            properties:
                              key:
                                type: string
                              name:
                                type: string
                              optional:
                                type: boolean
                    not:
                      required:
                        - value
                        - valueFrom
                  maxItems: 1000
                  description: As in a container. A value may be a number or a boolean. The last of a name wins.
                envFrom:
                  type: array
                  items:
                    type: object
                    properties:
                      configMapRef:
                        type: object
                        properties:
                          name:
                            type: string
                          optional:
                            type: boolean
                      prefix:
                        type: string
                      secretRef:
                        type: object
                        properties:
                          name:
                            type: string
                          optional:
                            type: boolean
                  maxItems: 100
                  description: As in a container.
                resources:
                  type: object
                  properties:
                    claims:
                      type: array
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                          request:
                            type: string
                    limits:
                      type: object
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                    requests:
                      type: object
                      additionalProperties:
                        x-kubernetes-preserve-unknown-fields: true
                        maxProperties: 0
                        maxItems: 0
                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                  description: As in a container.
                resourceClaims:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                      resourceClaimName:
                        type: string
                      resourceClaimTemplateName:
                        type: string
                  maxItems: 32
                  description: As in a pod.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                readinessProbe:
                  type: object
                  properties:
                    exec:
                      type: object
                      properties:
                        command:
                          type: array
                          items:
                            type: string
                    failureThreshold:
                      type: integer
                    grpc:
                      type: object
                      required:
                        - port
                      properties:
                        port:
                          type: integer
                        service:
                          type: string
                    httpGet:
                      type: object
                      required:
                        - port
                      properties:
                        host:
                          type: string
                        httpHeaders:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - value
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                        path:
                          type: string
                        port:
                          x-kubernetes-int-or-string: true
                        scheme:
                          type: string
                          enum:
                            - HTTP
                            - HTTPS
                    initialDelaySeconds:
                      type: integer
                    periodSeconds:
                      type: integer
                    successThreshold:
                      type: integer
                    tcpSocket:
                      type: object
                      required:
                        - port
                      properties:
                        host:
                          type: string
                        port:
                          x-kubernetes-int-or-string: true
                    terminationGracePeriodSeconds:
                      type: integer
                    timeoutSeconds:
                      type: integer
                  description: "As in a container. Default, with a port: a TCP check."
                  x-kubernetes-validations:
                    - rule: "[has(self.exec), has(self.httpGet), has(self.tcpSocket), has(self.grpc)].filter(set, set).size() <= 1"
                      message: set only one of exec, httpGet, tcpSocket and grpc
                livenessProbe:
                  type: object
                  properties:
                    exec:
                      type: object
                      properties:
                        command:
                          type: array
                          items:
                            type: string
                    failureThreshold:
                      type: integer
                    grpc:
                      type: object
                      required:
                        - port
                      properties:
                        port:
                          type: integer
                        service:
                          type: string
                    httpGet:
                      type: object
                      required:
                        - port
                      properties:
                        host:
                          type: string
                        httpHeaders:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - value
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                        path:
                          type: string
                        port:
                          x-kubernetes-int-or-string: true
                        scheme:
                          type: string
                          enum:
                            - HTTP
                            - HTTPS
                    initialDelaySeconds:
                      type: integer
                    periodSeconds:
                      type: integer
                    successThreshold:
                      type: integer
                    tcpSocket:
                      type: object
                      required:
                        - port
                      properties:
                        host:
                          type: string
                        port:
                          x-kubernetes-int-or-string: true
                    terminationGracePeriodSeconds:
                      type: integer
                    timeoutSeconds:
                      type: integer
                  description: As in a container.
                  x-kubernetes-validations:
                    - rule: "[has(self.exec), has(self.httpGet), has(self.tcpSocket), has(self.grpc)].filter(set, set).size() <= 1"
                      message: set only one of exec, httpGet, tcpSocket and grpc
                startupProbe:
                  type: object
                  properties:
                    exec:
                      type: object
                      properties:
                        command:
                          type: array
                          items:
                            type: string
                    failureThreshold:
                      type: integer
                    grpc:
                      type: object
                      required:
                        - port
                      properties:
                        port:
                          type: integer
                        service:
                          type: string
                    httpGet:
                      type: object
                      required:
                        - port
                      properties:
                        host:
                          type: string
                        httpHeaders:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                              - value
                            properties:
                              name:
                                type: string
                              value:
                                type: string
                        path:
                          type: string
                        port:
                          x-kubernetes-int-or-string: true
                        scheme:
                          type: string
                          enum:
                            - HTTP
                            - HTTPS
                    initialDelaySeconds:
                      type: integer
                    periodSeconds:
                      type: integer
                    successThreshold:
                      type: integer
                    tcpSocket:
                      type: object
                      required:
                        - port
                      properties:
                        host:
                          type: string
                        port:
                          x-kubernetes-int-or-string: true
                    terminationGracePeriodSeconds:
                      type: integer
                    timeoutSeconds:
                      type: integer
                  description: As in a container.
                  x-kubernetes-validations:
                    - rule: "[has(self.exec), has(self.httpGet), has(self.tcpSocket), has(self.grpc)].filter(set, set).size() <= 1"
                      message: set only one of exec, httpGet, tcpSocket and grpc
                securityContext:
                  type: object
                  properties:
                    allowPrivilegeEscalation:
                      type: boolean
                    appArmorProfile:
                      type: object
                      required:
                        - type
                      properties:
                        localhostProfile:
                          type: string
                        type:
                          type: string
                          enum:
                            - Localhost
                            - RuntimeDefault
                            - Unconfined
                    capabilities:
                      type: object
                      properties:
                        add:
                          type: array
                          items:
                            type: string
                        drop:
                          type: array
                          items:
                            type: string
                    privileged:
                      type: boolean
                    procMount:
                      type: string
                      enum:
                        - Default
                        - Unmasked
                    readOnlyRootFilesystem:
                      type: boolean
                    runAsGroup:
                      type: integer
                    runAsNonRoot:
                      type: boolean
                    runAsUser:
                      type: integer
                    seLinuxOptions:
                      type: object
                      properties:
                        level:
                          type: string
                        role:
                          type: string
                        type:
                          type: string
                        user:
                          type: string
                    seccompProfile:
                      type: object
                      required:
                        - type
                      properties:
                        localhostProfile:
                          type: string
                        type:
                          type: string
                          enum:
                            - Localhost
                            - RuntimeDefault
                            - Unconfined
                    windowsOptions:
                      type: object
                      properties:
                        gmsaCredentialSpec:
                          type: string
                        gmsaCredentialSpecName:
                          type: string
                        hostProcess:
                          type: boolean
                        runAsUserName:
                          type: string
                  description: As in a container. The pod's own, with `fsGroup`, goes in `podTemplate`.
                serviceAccountName:
                  type: string
                  maxLength: 253
                  pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                  description: The ServiceAccount that the pods run as.
                imagePullSecrets:
                  type: array
                  items:
                    type: object
                    properties:
                      name:
                        type: string
                  maxItems: 64
                  description: As in a pod.
                port:
                  type: integer
                  minimum: 1
                  maximum: 65535
                  description: The one port of the container and of its Service, named `main`.
                ports:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                      - port
                    properties:
                      name:
                        type: string
                        maxLength: 15
                        pattern: ^([0-9]+-?)*[a-z](-?[a-z0-9])*$
                        description: "The name of the port, in the container and in the Service: up to 15 characters, with a letter."
                      port:
                        type: integer
                        minimum: 1
                        maximum: 65535
                        description: The port that the container listens on.
                      servicePort:
                        type: integer
                        minimum: 1
                        maximum: 65535
                        description: "The port of the Service. Default: the same as `port`."
                      protocol:
                        type: string
                        enum:
                          - TCP
                          - UDP
                          - SCTP
                        description: "Default: TCP."
                      appProtocol:
                        type: string
                        minLength: 1
                        maxLength: 253
                        description: The protocol above TCP, such as `http` or `kubernetes.io/h2c`.
                  maxItems: 100
                  description: The ports of the container and of its Service.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                serviceName:
                  type: string
                  maxLength: 63
                  pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                  description: "The Service's exact name. Default: `<app>-service` for the main workload, else `<app>-<name>`."
                replicas:
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                  description: How many pods the main workload has. `kubectl scale` sets it.
                  default: 3
                hpa:
                  type: object
                  required:
                    - maxReplicas
                  properties:
                    minReplicas:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: "The fewest pods. Default: 1."
                    maxReplicas:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: The most pods.
                    metrics:
                      type: array
                      items:
                        type: object
                        required:
                          - type
                        properties:
                          containerResource:
                            type: object
                            required:
                              - name
                              - target
                              - container
                            properties:
                              container:
                                type: string
                              name:
                                type: string
                              target:
                                type: object
                                required:
                                  - type
                                properties:
                                  averageUtilization:
                                    type: integer
                                  averageValue:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  type:
                                    type: string
                                  value:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                          external:
                            type: object
                            required:
                              - metric
                              - target
                            properties:
                              metric:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                  selector:
                                    type: object
                                    properties:
                                      matchExpressions:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                      matchLabels:
                                        type: object
                                        additionalProperties:
                                          type: string
                              target:
                                type: object
                                required:
                                  - type
                                properties:
                                  averageUtilization:
                                    type: integer
                                  averageValue:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  type:
                                    type: string
                                  value:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                          object:
                            type: object
                            required:
                              - describedObject
                              - target
                              - metric
                            properties:
                              describedObject:
                                type: object
                                required:
                                  - kind
                                  - name
                                properties:
                                  apiVersion:
                                    type: string
                                  kind:
                                    type: string
                                  name:
                                    type: string
                              metric:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                  selector:
                                    type: object
                                    properties:
                                      matchExpressions:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                      matchLabels:
                                        type: object
                                        additionalProperties:
                                          type: string
                              target:
                                type: object
                                required:
                                  - type
                                properties:
                                  averageUtilization:
                                    type: integer
                                  averageValue:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  type:
                                    type: string
                                  value:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                          pods:
                            type: object
                            required:
                              - metric
                              - target
                            properties:
                              metric:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                  selector:
                                    type: object
                                    properties:
                                      matchExpressions:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                      matchLabels:
                                        type: object
                                        additionalProperties:
                                          type: string
                              target:
                                type: object
                                required:
                                  - type
                                properties:
                                  averageUtilization:
                                    type: integer
                                  averageValue:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  type:
                                    type: string
                                  value:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                          resource:
                            type: object
                            required:
                              - name
                              - target
                            properties:
                              name:
                                type: string
                              target:
                                type: object
                                required:
                                  - type
                                properties:
                                  averageUtilization:
                                    type: integer
                                  averageValue:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  type:
                                    type: string
                                  value:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                          type:
                            type: string
                      description: As in a HorizontalPodAutoscaler.
                    behavior:
                      type: object
                      properties:
                        scaleDown:
                          type: object
                          properties:
                            policies:
                              type: array
                              items:
                                type: object
                                required:
                                  - type
                                  - value
                                  - periodSeconds
                                properties:
                                  periodSeconds:
                                    type: integer
                                  type:
                                    type: string
                                  value:
                                    type: integer
                            selectPolicy:
                              type: string
                            stabilizationWindowSeconds:
                              type: integer
                            tolerance:
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                        scaleUp:
                          type: object
                          properties:
                            policies:
                              type: array
                              items:
                                type: object
                                required:
                                  - type
                                  - value
                                  - periodSeconds
                                properties:
                                  periodSeconds:
                                    type: integer
                                  type:
                                    type: string
                                  value:
                                    type: integer
                            selectPolicy:
                              type: string
                            stabilizationWindowSeconds:
                              type: integer
                            tolerance:
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                      description: As in a HorizontalPodAutoscaler.
                  description: Scales the workload with a HorizontalPodAutoscaler. With it, `replicas` is ignored.
                  x-kubernetes-validations:
                    - rule: "!has(self.minReplicas) || (self.minReplicas <= self.maxReplicas)"
                      message: must not be above maxReplicas
                      fieldPath: .minReplicas
                disruptionBudget:
                  type: object
                  properties:
                    minAvailable:
                      x-kubernetes-int-or-string: true
                      description: How many pods, or what percentage, must stay available.
                      minimum: 0
                      maxLength: 8
                      pattern: ^[0-9]+%$
                    maxUnavailable:
                      x-kubernetes-int-or-string: true
                      description: How many pods, or what percentage, may be evicted at once.
                      minimum: 0
                      maxLength: 8
                      pattern: ^[0-9]+%$
                  description: A PodDisruptionBudget for the workload.
                  x-kubernetes-validations:
                    - rule: has(self.minAvailable) != has(self.maxUnavailable)
                      message: set exactly one of minAvailable and maxUnavailable
                podTemplate:
                  type: object
                  description: A partial pod template, merged over every workload's.
                  properties:
                    metadata:
                      type: object
                      properties:
                        name:
                          type: string
                        labels:
                          type: object
                          additionalProperties:
                            type: string
                        annotations:
                          type: object
                          additionalProperties:
                            type: string
                        creationTimestamp:
                          type: string
                    spec:
                      type: object
                      properties:
                        activeDeadlineSeconds:
                          type: integer
                        affinity:
                          type: object
                          properties:
                            nodeAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - preference
                                    properties:
                                      preference:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                  enum:
                                                    - DoesNotExist
                                                    - Exists
                                                    - Gt
                                                    - In
                                                    - Lt
                                                    - NotIn
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchFields:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                  enum:
                                                    - DoesNotExist
                                                    - Exists
                                                    - Gt
                                                    - In
                                                    - Lt
                                                    - NotIn
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                      weight:
                                        type: integer
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: object
                                  properties:
                                    nodeSelectorTerms:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                  enum:
                                                    - DoesNotExist
                                                    - Exists
                                                    - Gt
                                                    - In
                                                    - Lt
                                                    - NotIn
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchFields:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                  enum:
                                                    - DoesNotExist
                                                    - Exists
                                                    - Gt
                                                    - In
                                                    - Lt
                                                    - NotIn
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                            podAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - podAffinityTerm
                                    properties:
                                      podAffinityTerm:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                                      weight:
                                        type: integer
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - topologyKey
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      mismatchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      namespaceSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      namespaces:
                                        type: array
                                        items:
                                          type: string
                                      topologyKey:
                                        type: string
                            podAntiAffinity:
                              type: object
                              properties:
                                preferredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - weight
                                      - podAffinityTerm
                                    properties:
                                      podAffinityTerm:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                                      weight:
                                        type: integer
                                requiredDuringSchedulingIgnoredDuringExecution:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - topologyKey
                                    properties:
                                      labelSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      matchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      mismatchLabelKeys:
                                        type: array
                                        items:
                                          type: string
                                      namespaceSelector:
                                        type: object
                                        properties:
                                          matchExpressions:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - key
                                                - operator
                                              properties:
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                values:
                                                  type: array
                                                  items:
                                                    type: string
                                          matchLabels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                      namespaces:
                                        type: array
                                        items:
                                          type: string
                                      topologyKey:
                                        type: string
                        automountServiceAccountToken:
                          type: boolean
                        containers:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              args:
                                type: array
                                items:
                                  type: string
                              command:
                                type: array
                                items:
                                  type: string
                              env:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                    valueFrom:
                                      type: object
                                      properties:
                                        configMapKeyRef:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        fieldRef:
                                          type: object
                                          properties:
                                            apiVersion:
                                              type: string
                                            fieldPath:
                                              type: string
                                        fileKeyRef:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            optional:
                                              type: boolean
                                            path:
                                              type: string
                                            volumeName:
                                              type: string
                                        resourceFieldRef:
                                          type: object
                                          properties:
                                            containerName:
                                              type: string
                                            divisor:
                                              x-kubernetes-preserve-unknown-fields: true
                                              maxProperties: 0
                                              maxItems: 0
                                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                            resource:
                                              type: string
                                        secretKeyRef:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              envFrom:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    configMapRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    prefix:
                                      type: string
                                    secretRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                              image:
                                type: string
                              imagePullPolicy:
                                type: string
                                enum:
                                  - Always
                                  - IfNotPresent
                                  - Never
                              lifecycle:
                                type: object
                                properties:
                                  postStart:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      sleep:
                                        type: object
                                        properties:
                                          seconds:
                                            type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                  preStop:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      sleep:
                                        type: object
                                        properties:
                                          seconds:
                                            type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                    nullable: true
                                  stopSignal:
                                    type: string
                                    enum:
                                      - SIGABRT
                                      - SIGALRM
                                      - SIGBUS
                                      - SIGCHLD
                                      - SIGCLD
                                      - SIGCONT
                                      - SIGFPE
                                      - SIGHUP
                                      - SIGILL
                                      - SIGINT
                                      - SIGIO
                                      - SIGIOT
                                      - SIGKILL
                                      - SIGPIPE
                                      - SIGPOLL
                                      - SIGPROF
                                      - SIGPWR
                                      - SIGQUIT
                                      - SIGRTMAX
                                      - SIGRTMAX-1
                                      - SIGRTMAX-10
                                      - SIGRTMAX-11
                                      - SIGRTMAX-12
                                      - SIGRTMAX-13
                                      - SIGRTMAX-14
                                      - SIGRTMAX-2
                                      - SIGRTMAX-3
                                      - SIGRTMAX-4
                                      - SIGRTMAX-5
                                      - SIGRTMAX-6
                                      - SIGRTMAX-7
                                      - SIGRTMAX-8
                                      - SIGRTMAX-9
                                      - SIGRTMIN
                                      - SIGRTMIN+1
                                      - SIGRTMIN+10
                                      - SIGRTMIN+11
                                      - SIGRTMIN+12
                                      - SIGRTMIN+13
                                      - SIGRTMIN+14
                                      - SIGRTMIN+15
                                      - SIGRTMIN+2
                                      - SIGRTMIN+3
                                      - SIGRTMIN+4
                                      - SIGRTMIN+5
                                      - SIGRTMIN+6
                                      - SIGRTMIN+7
                                      - SIGRTMIN+8
                                      - SIGRTMIN+9
                                      - SIGSEGV
                                      - SIGSTKFLT
                                      - SIGSTOP
                                      - SIGSYS
                                      - SIGTERM
                                      - SIGTRAP
                                      - SIGTSTP
                                      - SIGTTIN
                                      - SIGTTOU
                                      - SIGURG
                                      - SIGUSR1
                                      - SIGUSR2
                                      - SIGVTALRM
                                      - SIGWINCH
                                      - SIGXCPU
                                      - SIGXFSZ
                                nullable: true
                              livenessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                  grpc:
                                    type: object
                                    properties:
                                      port:
                                        type: integer
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                        enum:
                                          - HTTP
                                          - HTTPS
                                  initialDelaySeconds:
                                    type: integer
                                  periodSeconds:
                                    type: integer
                                  successThreshold:
                                    type: integer
                                  tcpSocket:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                  timeoutSeconds:
                                    type: integer
                                nullable: true
                              name:
                                type: string
                              ports:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - containerPort
                                  properties:
                                    containerPort:
                                      type: integer
                                    hostIP:
                                      type: string
                                    hostPort:
                                      type: integer
                                    name:
                                      type: string
                                    protocol:
                                      type: string
                                      enum:
                                        - SCTP
                                        - TCP
                                        - UDP
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              readinessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                  grpc:
                                    type: object
                                    properties:
                                      port:
                                        type: integer
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                        enum:
                                          - HTTP
                                          - HTTPS
                                  initialDelaySeconds:
                                    type: integer
                                  periodSeconds:
                                    type: integer
                                  successThreshold:
                                    type: integer
                                  tcpSocket:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                  timeoutSeconds:
                                    type: integer
                                nullable: true
                              resizePolicy:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - resourceName
                                    - restartPolicy
                                  properties:
                                    resourceName:
                                      type: string
                                    restartPolicy:
                                      type: string
                              resources:
                                type: object
                                properties:
                                  claims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        request:
                                          type: string
                                  limits:
                                    type: object
                                    additionalProperties:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  requests:
                                    type: object
                                    additionalProperties:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                              restartPolicy:
                                type: string
                              restartPolicyRules:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - action
                                  properties:
                                    action:
                                      type: string
                                    exitCodes:
                                      type: object
                                      required:
                                        - operator
                                      properties:
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: integer
                              securityContext:
                                type: object
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile:
                                    type: object
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                        enum:
                                          - Localhost
                                          - RuntimeDefault
                                          - Unconfined
                                  capabilities:
                                    type: object
                                    properties:
                                      add:
                                        type: array
                                        items:
                                          type: string
                                      drop:
                                        type: array
                                        items:
                                          type: string
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                    enum:
                                      - Default
                                      - Unmasked
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    type: integer
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    type: integer
                                  seLinuxOptions:
                                    type: object
                                    properties:
                                      level:
                                        type: string
                                      role:
                                        type: string
                                      type:
                                        type: string
                                      user:
                                        type: string
                                  seccompProfile:
                                    type: object
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                        enum:
                                          - Localhost
                                          - RuntimeDefault
                                          - Unconfined
                                  windowsOptions:
                                    type: object
                                    properties:
                                      gmsaCredentialSpec:
                                        type: string
                                      gmsaCredentialSpecName:
                                        type: string
                                      hostProcess:
                                        type: boolean
                                      runAsUserName:
                                        type: string
                              startupProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                  grpc:
                                    type: object
                                    properties:
                                      port:
                                        type: integer
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                        enum:
                                          - HTTP
                                          - HTTPS
                                  initialDelaySeconds:
                                    type: integer
                                  periodSeconds:
                                    type: integer
                                  successThreshold:
                                    type: integer
                                  tcpSocket:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                  timeoutSeconds:
                                    type: integer
                                nullable: true
                              stdin:
                                type: boolean
                              stdinOnce:
                                type: boolean
                              terminationMessagePath:
                                type: string
                              terminationMessagePolicy:
                                type: string
                                enum:
                                  - FallbackToLogsOnError
                                  - File
                              tty:
                                type: boolean
                              volumeDevices:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - devicePath
                                  properties:
                                    devicePath:
                                      type: string
                                    name:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              volumeMounts:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - mountPath
                                  properties:
                                    mountPath:
                                      type: string
                                    mountPropagation:
                                      type: string
                                      enum:
                                        - Bidirectional
                                        - HostToContainer
                                        - None
                                    name:
                                      type: string
                                    readOnly:
                                      type: boolean
                                    recursiveReadOnly:
                                      type: string
                                    subPath:
                                      type: string
                                    subPathExpr:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              workingDir:
                                type: string
                              $patch:
                                type: string
                                enum:
                                  - delete
                        dnsConfig:
                          type: object
                          properties:
                            nameservers:
                              type: array
                              items:
                                type: string
                            options:
                              type: array
                              items:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                            searches:
                              type: array
                              items:
                                type: string
                        dnsPolicy:
                          type: string
                          enum:
                            - ClusterFirst
                            - ClusterFirstWithHostNet
                            - Default
                            - None
                        enableServiceLinks:
                          type: boolean
                        hostAliases:
                          type: array
                          items:
                            type: object
                            required:
                              - ip
                            properties:
                              hostnames:
                                type: array
                                items:
                                  type: string
                              ip:
                                type: string
                              $patch:
                                type: string
                                enum:
                                  - delete
                        hostIPC:
                          type: boolean
                        hostNetwork:
                          type: boolean
                        hostPID:
                          type: boolean
                        hostUsers:
                          type: boolean
                        hostname:
                          type: string
                        hostnameOverride:
                          type: string
                        imagePullSecrets:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              name:
                                type: string
                              $patch:
                                type: string
                                enum:
                                  - delete
                        initContainers:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              args:
                                type: array
                                items:
                                  type: string
                              command:
                                type: array
                                items:
                                  type: string
                              env:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                    valueFrom:
                                      type: object
                                      properties:
                                        configMapKeyRef:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        fieldRef:
                                          type: object
                                          properties:
                                            apiVersion:
                                              type: string
                                            fieldPath:
                                              type: string
                                        fileKeyRef:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            optional:
                                              type: boolean
                                            path:
                                              type: string
                                            volumeName:
                                              type: string
                                        resourceFieldRef:
                                          type: object
                                          properties:
                                            containerName:
                                              type: string
                                            divisor:
                                              x-kubernetes-preserve-unknown-fields: true
                                              maxProperties: 0
                                              maxItems: 0
                                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                            resource:
                                              type: string
                                        secretKeyRef:
                                          type: object
                                          properties:
                                            key:
                                              type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              envFrom:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    configMapRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    prefix:
                                      type: string
                                    secretRef:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                              image:
                                type: string
                              imagePullPolicy:
                                type: string
                                enum:
                                  - Always
                                  - IfNotPresent
                                  - Never
                              lifecycle:
                                type: object
                                properties:
                                  postStart:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      sleep:
                                        type: object
                                        properties:
                                          seconds:
                                            type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                  preStop:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      sleep:
                                        type: object
                                        properties:
                                          seconds:
                                            type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                    nullable: true
                                  stopSignal:
                                    type: string
                                    enum:
                                      - SIGABRT
                                      - SIGALRM
                                      - SIGBUS
                                      - SIGCHLD
                                      - SIGCLD
                                      - SIGCONT
                                      - SIGFPE
                                      - SIGHUP
                                      - SIGILL
                                      - SIGINT
                                      - SIGIO
                                      - SIGIOT
                                      - SIGKILL
                                      - SIGPIPE
                                      - SIGPOLL
                                      - SIGPROF
                                      - SIGPWR
                                      - SIGQUIT
                                      - SIGRTMAX
                                      - SIGRTMAX-1
                                      - SIGRTMAX-10
                                      - SIGRTMAX-11
                                      - SIGRTMAX-12
                                      - SIGRTMAX-13
                                      - SIGRTMAX-14
                                      - SIGRTMAX-2
                                      - SIGRTMAX-3
                                      - SIGRTMAX-4
                                      - SIGRTMAX-5
                                      - SIGRTMAX-6
                                      - SIGRTMAX-7
                                      - SIGRTMAX-8
                                      - SIGRTMAX-9
                                      - SIGRTMIN
                                      - SIGRTMIN+1
                                      - SIGRTMIN+10
                                      - SIGRTMIN+11
                                      - SIGRTMIN+12
                                      - SIGRTMIN+13
                                      - SIGRTMIN+14
                                      - SIGRTMIN+15
                                      - SIGRTMIN+2
                                      - SIGRTMIN+3
                                      - SIGRTMIN+4
                                      - SIGRTMIN+5
                                      - SIGRTMIN+6
                                      - SIGRTMIN+7
                                      - SIGRTMIN+8
                                      - SIGRTMIN+9
                                      - SIGSEGV
                                      - SIGSTKFLT
                                      - SIGSTOP
                                      - SIGSYS
                                      - SIGTERM
                                      - SIGTRAP
                                      - SIGTSTP
                                      - SIGTTIN
                                      - SIGTTOU
                                      - SIGURG
                                      - SIGUSR1
                                      - SIGUSR2
                                      - SIGVTALRM
                                      - SIGWINCH
                                      - SIGXCPU
                                      - SIGXFSZ
                                nullable: true
                              livenessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                  grpc:
                                    type: object
                                    properties:
                                      port:
                                        type: integer
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                        enum:
                                          - HTTP
                                          - HTTPS
                                  initialDelaySeconds:
                                    type: integer
                                  periodSeconds:
                                    type: integer
                                  successThreshold:
                                    type: integer
                                  tcpSocket:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                  timeoutSeconds:
                                    type: integer
                                nullable: true
                              name:
                                type: string
                              ports:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - containerPort
                                  properties:
                                    containerPort:
                                      type: integer
                                    hostIP:
                                      type: string
                                    hostPort:
                                      type: integer
                                    name:
                                      type: string
                                    protocol:
                                      type: string
                                      enum:
                                        - SCTP
                                        - TCP
                                        - UDP
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              readinessProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                  grpc:
                                    type: object
                                    properties:
                                      port:
                                        type: integer
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                        enum:
                                          - HTTP
                                          - HTTPS
                                  initialDelaySeconds:
                                    type: integer
                                  periodSeconds:
                                    type: integer
                                  successThreshold:
                                    type: integer
                                  tcpSocket:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                  timeoutSeconds:
                                    type: integer
                                nullable: true
                              resizePolicy:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - resourceName
                                    - restartPolicy
                                  properties:
                                    resourceName:
                                      type: string
                                    restartPolicy:
                                      type: string
                              resources:
                                type: object
                                properties:
                                  claims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        request:
                                          type: string
                                  limits:
                                    type: object
                                    additionalProperties:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  requests:
                                    type: object
                                    additionalProperties:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                              restartPolicy:
                                type: string
                              restartPolicyRules:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - action
                                  properties:
                                    action:
                                      type: string
                                    exitCodes:
                                      type: object
                                      required:
                                        - operator
                                      properties:
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: integer
                              securityContext:
                                type: object
                                properties:
                                  allowPrivilegeEscalation:
                                    type: boolean
                                  appArmorProfile:
                                    type: object
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                        enum:
                                          - Localhost
                                          - RuntimeDefault
                                          - Unconfined
                                  capabilities:
                                    type: object
                                    properties:
                                      add:
                                        type: array
                                        items:
                                          type: string
                                      drop:
                                        type: array
                                        items:
                                          type: string
                                  privileged:
                                    type: boolean
                                  procMount:
                                    type: string
                                    enum:
                                      - Default
                                      - Unmasked
                                  readOnlyRootFilesystem:
                                    type: boolean
                                  runAsGroup:
                                    type: integer
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    type: integer
                                  seLinuxOptions:
                                    type: object
                                    properties:
                                      level:
                                        type: string
                                      role:
                                        type: string
                                      type:
                                        type: string
                                      user:
                                        type: string
                                  seccompProfile:
                                    type: object
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                        enum:
                                          - Localhost
                                          - RuntimeDefault
                                          - Unconfined
                                  windowsOptions:
                                    type: object
                                    properties:
                                      gmsaCredentialSpec:
                                        type: string
                                      gmsaCredentialSpecName:
                                        type: string
                                      hostProcess:
                                        type: boolean
                                      runAsUserName:
                                        type: string
                              startupProbe:
                                type: object
                                properties:
                                  exec:
                                    type: object
                                    properties:
                                      command:
                                        type: array
                                        items:
                                          type: string
                                  failureThreshold:
                                    type: integer
                                  grpc:
                                    type: object
                                    properties:
                                      port:
                                        type: integer
                                      service:
                                        type: string
                                  httpGet:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      httpHeaders:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      path:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                      scheme:
                                        type: string
                                        enum:
                                          - HTTP
                                          - HTTPS
                                  initialDelaySeconds:
                                    type: integer
                                  periodSeconds:
                                    type: integer
                                  successThreshold:
                                    type: integer
                                  tcpSocket:
                                    type: object
                                    properties:
                                      host:
                                        type: string
                                      port:
                                        x-kubernetes-int-or-string: true
                                  terminationGracePeriodSeconds:
                                    type: integer
                                  timeoutSeconds:
                                    type: integer
                                nullable: true
                              stdin:
                                type: boolean
                              stdinOnce:
                                type: boolean
                              terminationMessagePath:
                                type: string
                              terminationMessagePolicy:
                                type: string
                                enum:
                                  - FallbackToLogsOnError
                                  - File
                              tty:
                                type: boolean
                              volumeDevices:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - devicePath
                                  properties:
                                    devicePath:
                                      type: string
                                    name:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              volumeMounts:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - mountPath
                                  properties:
                                    mountPath:
                                      type: string
                                    mountPropagation:
                                      type: string
                                      enum:
                                        - Bidirectional
                                        - HostToContainer
                                        - None
                                    name:
                                      type: string
                                    readOnly:
                                      type: boolean
                                    recursiveReadOnly:
                                      type: string
                                    subPath:
                                      type: string
                                    subPathExpr:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              workingDir:
                                type: string
                              $patch:
                                type: string
                                enum:
                                  - delete
                        nodeName:
                          type: string
                        nodeSelector:
                          type: object
                          additionalProperties:
                            type: string
                        os:
                          type: object
                          properties:
                            name:
                              type: string
                        overhead:
                          type: object
                          additionalProperties:
                            x-kubernetes-preserve-unknown-fields: true
                            maxProperties: 0
                            maxItems: 0
                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                        preemptionPolicy:
                          type: string
                          enum:
                            - Never
                            - PreemptLowerPriority
                        priority:
                          type: integer
                        priorityClassName:
                          type: string
                        readinessGates:
                          type: array
                          items:
                            type: object
                            required:
                              - conditionType
                            properties:
                              conditionType:
                                type: string
                        resourceClaims:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              name:
                                type: string
                              resourceClaimName:
                                type: string
                              resourceClaimTemplateName:
                                type: string
                              $patch:
                                type: string
                                enum:
                                  - delete
                        resources:
                          type: object
                          properties:
                            claims:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                  request:
                                    type: string
                            limits:
                              type: object
                              additionalProperties:
                                x-kubernetes-preserve-unknown-fields: true
                                maxProperties: 0
                                maxItems: 0
                                pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                            requests:
                              type: object
                              additionalProperties:
                                x-kubernetes-preserve-unknown-fields: true
                                maxProperties: 0
                                maxItems: 0
                                pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                        restartPolicy:
                          type: string
                          enum:
                            - Always
                            - Never
                            - OnFailure
                        runtimeClassName:
                          type: string
                        schedulerName:
                          type: string
                        schedulingGates:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              name:
                                type: string
                              $patch:
                                type: string
                                enum:
                                  - delete
                        securityContext:
                          type: object
                          properties:
                            appArmorProfile:
                              type: object
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                                  enum:
                                    - Localhost
                                    - RuntimeDefault
                                    - Unconfined
                            fsGroup:
                              type: integer
                            fsGroupChangePolicy:
                              type: string
                              enum:
                                - Always
                                - OnRootMismatch
                            runAsGroup:
                              type: integer
                            runAsNonRoot:
                              type: boolean
                            runAsUser:
                              type: integer
                            seLinuxChangePolicy:
                              type: string
                            seLinuxOptions:
                              type: object
                              properties:
                                level:
                                  type: string
                                role:
                                  type: string
                                type:
                                  type: string
                                user:
                                  type: string
                            seccompProfile:
                              type: object
                              properties:
                                localhostProfile:
                                  type: string
                                type:
                                  type: string
                                  enum:
                                    - Localhost
                                    - RuntimeDefault
                                    - Unconfined
                            supplementalGroups:
                              type: array
                              items:
                                type: integer
                            supplementalGroupsPolicy:
                              type: string
                              enum:
                                - Merge
                                - Strict
                            sysctls:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                  - value
                                properties:
                                  name:
                                    type: string
                                  value:
                                    type: string
                            windowsOptions:
                              type: object
                              properties:
                                gmsaCredentialSpec:
                                  type: string
                                gmsaCredentialSpecName:
                                  type: string
                                hostProcess:
                                  type: boolean
                                runAsUserName:
                                  type: string
                        serviceAccount:
                          type: string
                        serviceAccountName:
                          type: string
                        setHostnameAsFQDN:
                          type: boolean
                        shareProcessNamespace:
                          type: boolean
                        subdomain:
                          type: string
                        terminationGracePeriodSeconds:
                          type: integer
                        tolerations:
                          type: array
                          items:
                            type: object
                            properties:
                              effect:
                                type: string
                                enum:
                                  - NoExecute
                                  - NoSchedule
                                  - PreferNoSchedule
                              key:
                                type: string
                              operator:
                                type: string
                                enum:
                                  - Equal
                                  - Exists
                              tolerationSeconds:
                                type: integer
                              value:
                                type: string
                        topologySpreadConstraints:
                          type: array
                          items:
                            type: object
                            required:
                              - topologyKey
                            properties:
                              labelSelector:
                                type: object
                                properties:
                                  matchExpressions:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - operator
                                      properties:
                                        key:
                                          type: string
                                        operator:
                                          type: string
                                        values:
                                          type: array
                                          items:
                                            type: string
                                  matchLabels:
                                    type: object
                                    additionalProperties:
                                      type: string
                              matchLabelKeys:
                                type: array
                                items:
                                  type: string
                              maxSkew:
                                type: integer
                              minDomains:
                                type: integer
                              nodeAffinityPolicy:
                                type: string
                                enum:
                                  - Honor
                                  - Ignore
                              nodeTaintsPolicy:
                                type: string
                                enum:
                                  - Honor
                                  - Ignore
                              topologyKey:
                                type: string
                              whenUnsatisfiable:
                                type: string
                                enum:
                                  - DoNotSchedule
                                  - ScheduleAnyway
                              $patch:
                                type: string
                                enum:
                                  - delete
                        volumes:
                          type: array
                          items:
                            type: object
                            required:
                              - name
                            properties:
                              awsElasticBlockStore:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              azureDisk:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              azureFile:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              cephfs:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              cinder:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              configMap:
                                type: object
                                properties:
                                  defaultMode:
                                    type: integer
                                  items:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - path
                                      properties:
                                        key:
                                          type: string
                                        mode:
                                          type: integer
                                        path:
                                          type: string
                                  name:
                                    type: string
                                  optional:
                                    type: boolean
                              csi:
                                type: object
                                properties:
                                  driver:
                                    type: string
                                  fsType:
                                    type: string
                                  nodePublishSecretRef:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                  readOnly:
                                    type: boolean
                                  volumeAttributes:
                                    type: object
                                    additionalProperties:
                                      type: string
                              downwardAPI:
                                type: object
                                properties:
                                  defaultMode:
                                    type: integer
                                  items:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - path
                                      properties:
                                        fieldRef:
                                          type: object
                                          required:
                                            - fieldPath
                                          properties:
                                            apiVersion:
                                              type: string
                                            fieldPath:
                                              type: string
                                        mode:
                                          type: integer
                                        path:
                                          type: string
                                        resourceFieldRef:
                                          type: object
                                          required:
                                            - resource
                                          properties:
                                            containerName:
                                              type: string
                                            divisor:
                                              x-kubernetes-preserve-unknown-fields: true
                                              maxProperties: 0
                                              maxItems: 0
                                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                            resource:
                                              type: string
                              emptyDir:
                                type: object
                                properties:
                                  medium:
                                    type: string
                                  sizeLimit:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                              ephemeral:
                                type: object
                                properties:
                                  volumeClaimTemplate:
                                    type: object
                                    properties:
                                      metadata:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          labels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                          annotations:
                                            type: object
                                            additionalProperties:
                                              type: string
                                          creationTimestamp:
                                            type: string
                                      spec:
                                        type: object
                                        properties:
                                          accessModes:
                                            type: array
                                            items:
                                              type: string
                                              enum:
                                                - ReadOnlyMany
                                                - ReadWriteMany
                                                - ReadWriteOnce
                                                - ReadWriteOncePod
                                          dataSource:
                                            type: object
                                            properties:
                                              apiGroup:
                                                type: string
                                              kind:
                                                type: string
                                              name:
                                                type: string
                                          dataSourceRef:
                                            type: object
                                            properties:
                                              apiGroup:
                                                type: string
                                              kind:
                                                type: string
                                              name:
                                                type: string
                                              namespace:
                                                type: string
                                          resources:
                                            type: object
                                            properties:
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  x-kubernetes-preserve-unknown-fields: true
                                                  maxProperties: 0
                                                  maxItems: 0
                                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  x-kubernetes-preserve-unknown-fields: true
                                                  maxProperties: 0
                                                  maxItems: 0
                                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                          selector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          storageClassName:
                                            type: string
                                          volumeAttributesClassName:
                                            type: string
                                          volumeMode:
                                            type: string
                                            enum:
                                              - Block
                                              - Filesystem
                                          volumeName:
                                            type: string
                              fc:
                                type: object
                                properties:
                                  fsType:
                                    type: string
                                  lun:
                                    type: integer
                                  readOnly:
                                    type: boolean
                                  targetWWNs:
                                    type: array
                                    items:
                                      type: string
                                  wwids:
                                    type: array
                                    items:
                                      type: string
                              flexVolume:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              flocker:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              gcePersistentDisk:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              gitRepo:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              glusterfs:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              hostPath:
                                type: object
                                properties:
                                  path:
                                    type: string
                                  type:
                                    type: string
                                    enum:
                                      - ""
                                      - BlockDevice
                                      - CharDevice
                                      - Directory
                                      - DirectoryOrCreate
                                      - File
                                      - FileOrCreate
                                      - Socket
                              image:
                                type: object
                                properties:
                                  pullPolicy:
                                    type: string
                                    enum:
                                      - Always
                                      - IfNotPresent
                                      - Never
                                  reference:
                                    type: string
                              iscsi:
                                type: object
                                properties:
                                  chapAuthDiscovery:
                                    type: boolean
                                  chapAuthSession:
                                    type: boolean
                                  fsType:
                                    type: string
                                  initiatorName:
                                    type: string
                                  iqn:
                                    type: string
                                  iscsiInterface:
                                    type: string
                                  lun:
                                    type: integer
                                  portals:
                                    type: array
                                    items:
                                      type: string
                                  readOnly:
                                    type: boolean
                                  secretRef:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                  targetPortal:
                                    type: string
                              name:
                                type: string
                              nfs:
                                type: object
                                properties:
                                  path:
                                    type: string
                                  readOnly:
                                    type: boolean
                                  server:
                                    type: string
                              persistentVolumeClaim:
                                type: object
                                properties:
                                  claimName:
                                    type: string
                                  readOnly:
                                    type: boolean
                              photonPersistentDisk:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              portworxVolume:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              projected:
                                type: object
                                properties:
                                  defaultMode:
                                    type: integer
                                  sources:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        clusterTrustBundle:
                                          type: object
                                          required:
                                            - path
                                          properties:
                                            labelSelector:
                                              type: object
                                              properties:
                                                matchExpressions:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                                matchLabels:
                                                  type: object
                                                  additionalProperties:
                                                    type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                            path:
                                              type: string
                                            signerName:
                                              type: string
                                        configMap:
                                          type: object
                                          properties:
                                            items:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - key
                                                  - path
                                                properties:
                                                  key:
                                                    type: string
                                                  mode:
                                                    type: integer
                                                  path:
                                                    type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        downwardAPI:
                                          type: object
                                          properties:
                                            items:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - path
                                                properties:
                                                  fieldRef:
                                                    type: object
                                                    required:
                                                      - fieldPath
                                                    properties:
                                                      apiVersion:
                                                        type: string
                                                      fieldPath:
                                                        type: string
                                                  mode:
                                                    type: integer
                                                  path:
                                                    type: string
                                                  resourceFieldRef:
                                                    type: object
                                                    required:
                                                      - resource
                                                    properties:
                                                      containerName:
                                                        type: string
                                                      divisor:
                                                        x-kubernetes-preserve-unknown-fields: true
                                                        maxProperties: 0
                                                        maxItems: 0
                                                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                      resource:
                                                        type: string
                                        podCertificate:
                                          type: object
                                          required:
                                            - signerName
                                            - keyType
                                          properties:
                                            certificateChainPath:
                                              type: string
                                            credentialBundlePath:
                                              type: string
                                            keyPath:
                                              type: string
                                            keyType:
                                              type: string
                                            maxExpirationSeconds:
                                              type: integer
                                            signerName:
                                              type: string
                                        secret:
                                          type: object
                                          properties:
                                            items:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - key
                                                  - path
                                                properties:
                                                  key:
                                                    type: string
                                                  mode:
                                                    type: integer
                                                  path:
                                                    type: string
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        serviceAccountToken:
                                          type: object
                                          required:
                                            - path
                                          properties:
                                            audience:
                                              type: string
                                            expirationSeconds:
                                              type: integer
                                            path:
                                              type: string
                              quobyte:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              rbd:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              scaleIO:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              secret:
                                type: object
                                properties:
                                  defaultMode:
                                    type: integer
                                  items:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - key
                                        - path
                                      properties:
                                        key:
                                          type: string
                                        mode:
                                          type: integer
                                        path:
                                          type: string
                                  optional:
                                    type: boolean
                                  secretName:
                                    type: string
                              storageos:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              vsphereVolume:
                                type: object
                                x-kubernetes-preserve-unknown-fields: true
                              $patch:
                                type: string
                                enum:
                                  - delete
                deploymentOverrides:
                  type: object
                  properties:
                    minReadySeconds:
                      type: integer
                    paused:
                      type: boolean
                    progressDeadlineSeconds:
                      type: integer
                    replicas:
                      type: integer
                    revisionHistoryLimit:
                      type: integer
                    selector:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    strategy:
                      type: object
                      properties:
                        rollingUpdate:
                          type: object
                          properties:
                            maxSurge:
                              x-kubernetes-int-or-string: true
                            maxUnavailable:
                              x-kubernetes-int-or-string: true
                        type:
                          type: string
                          enum:
                            - Recreate
                            - RollingUpdate
                    template:
                      type: object
                      properties:
                        metadata:
                          type: object
                          properties:
                            name:
                              type: string
                            labels:
                              type: object
                              additionalProperties:
                                type: string
                            annotations:
                              type: object
                              additionalProperties:
                                type: string
                            creationTimestamp:
                              type: string
                        spec:
                          type: object
                          properties:
                            activeDeadlineSeconds:
                              type: integer
                            affinity:
                              type: object
                              properties:
                                nodeAffinity:
                                  type: object
                                  properties:
                                    preferredDuringSchedulingIgnoredDuringExecution:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - weight
                                          - preference
                                        properties:
                                          preference:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                      enum:
                                                        - DoesNotExist
                                                        - Exists
                                                        - Gt
                                                        - In
                                                        - Lt
                                                        - NotIn
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchFields:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                      enum:
                                                        - DoesNotExist
                                                        - Exists
                                                        - Gt
                                                        - In
                                                        - Lt
                                                        - NotIn
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                          weight:
                                            type: integer
                                    requiredDuringSchedulingIgnoredDuringExecution:
                                      type: object
                                      properties:
                                        nodeSelectorTerms:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                      enum:
                                                        - DoesNotExist
                                                        - Exists
                                                        - Gt
                                                        - In
                                                        - Lt
                                                        - NotIn
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchFields:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                      enum:
                                                        - DoesNotExist
                                                        - Exists
                                                        - Gt
                                                        - In
                                                        - Lt
                                                        - NotIn
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                podAffinity:
                                  type: object
                                  properties:
                                    preferredDuringSchedulingIgnoredDuringExecution:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - weight
                                          - podAffinityTerm
                                        properties:
                                          podAffinityTerm:
                                            type: object
                                            required:
                                              - topologyKey
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - key
                                                        - operator
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - key
                                                        - operator
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                          weight:
                                            type: integer
                                    requiredDuringSchedulingIgnoredDuringExecution:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                                podAntiAffinity:
                                  type: object
                                  properties:
                                    preferredDuringSchedulingIgnoredDuringExecution:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - weight
                                          - podAffinityTerm
                                        properties:
                                          podAffinityTerm:
                                            type: object
                                            required:
                                              - topologyKey
                                            properties:
                                              labelSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - key
                                                        - operator
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                              matchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              mismatchLabelKeys:
                                                type: array
                                                items:
                                                  type: string
                                              namespaceSelector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - key
                                                        - operator
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                              namespaces:
                                                type: array
                                                items:
                                                  type: string
                                              topologyKey:
                                                type: string
                                          weight:
                                            type: integer
                                    requiredDuringSchedulingIgnoredDuringExecution:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - topologyKey
                                        properties:
                                          labelSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          matchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          mismatchLabelKeys:
                                            type: array
                                            items:
                                              type: string
                                          namespaceSelector:
                                            type: object
                                            properties:
                                              matchExpressions:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - key
                                                    - operator
                                                  properties:
                                                    key:
                                                      type: string
                                                    operator:
                                                      type: string
                                                    values:
                                                      type: array
                                                      items:
                                                        type: string
                                              matchLabels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                          namespaces:
                                            type: array
                                            items:
                                              type: string
                                          topologyKey:
                                            type: string
                            automountServiceAccountToken:
                              type: boolean
                            containers:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  args:
                                    type: array
                                    items:
                                      type: string
                                  command:
                                    type: array
                                    items:
                                      type: string
                                  env:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        value:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                        valueFrom:
                                          type: object
                                          properties:
                                            configMapKeyRef:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  type: string
                                                optional:
                                                  type: boolean
                                            fieldRef:
                                              type: object
                                              properties:
                                                apiVersion:
                                                  type: string
                                                fieldPath:
                                                  type: string
                                            fileKeyRef:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                optional:
                                                  type: boolean
                                                path:
                                                  type: string
                                                volumeName:
                                                  type: string
                                            resourceFieldRef:
                                              type: object
                                              properties:
                                                containerName:
                                                  type: string
                                                divisor:
                                                  x-kubernetes-preserve-unknown-fields: true
                                                  maxProperties: 0
                                                  maxItems: 0
                                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                resource:
                                                  type: string
                                            secretKeyRef:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  type: string
                                                optional:
                                                  type: boolean
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  envFrom:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        configMapRef:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        prefix:
                                          type: string
                                        secretRef:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                  image:
                                    type: string
                                  imagePullPolicy:
                                    type: string
                                    enum:
                                      - Always
                                      - IfNotPresent
                                      - Never
                                  lifecycle:
                                    type: object
                                    properties:
                                      postStart:
                                        type: object
                                        properties:
                                          exec:
                                            type: object
                                            properties:
                                              command:
                                                type: array
                                                items:
                                                  type: string
                                          httpGet:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              httpHeaders:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  properties:
                                                    name:
                                                      type: string
                                                    value:
                                                      type: string
                                              path:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                              scheme:
                                                type: string
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          sleep:
                                            type: object
                                            properties:
                                              seconds:
                                                type: integer
                                          tcpSocket:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                      preStop:
                                        type: object
                                        properties:
                                          exec:
                                            type: object
                                            properties:
                                              command:
                                                type: array
                                                items:
                                                  type: string
                                          httpGet:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              httpHeaders:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  properties:
                                                    name:
                                                      type: string
                                                    value:
                                                      type: string
                                              path:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                              scheme:
                                                type: string
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          sleep:
                                            type: object
                                            properties:
                                              seconds:
                                                type: integer
                                          tcpSocket:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                        nullable: true
                                      stopSignal:
                                        type: string
                                        enum:
                                          - SIGABRT
                                          - SIGALRM
                                          - SIGBUS
                                          - SIGCHLD
                                          - SIGCLD
                                          - SIGCONT
                                          - SIGFPE
                                          - SIGHUP
                                          - SIGILL
                                          - SIGINT
                                          - SIGIO
                                          - SIGIOT
                                          - SIGKILL
                                          - SIGPIPE
                                          - SIGPOLL
                                          - SIGPROF
                                          - SIGPWR
                                          - SIGQUIT
                                          - SIGRTMAX
                                          - SIGRTMAX-1
                                          - SIGRTMAX-10
                                          - SIGRTMAX-11
                                          - SIGRTMAX-12
                                          - SIGRTMAX-13
                                          - SIGRTMAX-14
                                          - SIGRTMAX-2
                                          - SIGRTMAX-3
                                          - SIGRTMAX-4
                                          - SIGRTMAX-5
                                          - SIGRTMAX-6
                                          - SIGRTMAX-7
                                          - SIGRTMAX-8
                                          - SIGRTMAX-9
                                          - SIGRTMIN
                                          - SIGRTMIN+1
                                          - SIGRTMIN+10
                                          - SIGRTMIN+11
                                          - SIGRTMIN+12
                                          - SIGRTMIN+13
                                          - SIGRTMIN+14
                                          - SIGRTMIN+15
                                          - SIGRTMIN+2
                                          - SIGRTMIN+3
                                          - SIGRTMIN+4
                                          - SIGRTMIN+5
                                          - SIGRTMIN+6
                                          - SIGRTMIN+7
                                          - SIGRTMIN+8
                                          - SIGRTMIN+9
                                          - SIGSEGV
                                          - SIGSTKFLT
                                          - SIGSTOP
                                          - SIGSYS
                                          - SIGTERM
                                          - SIGTRAP
                                          - SIGTSTP
                                          - SIGTTIN
                                          - SIGTTOU
                                          - SIGURG
                                          - SIGUSR1
                                          - SIGUSR2
                                          - SIGVTALRM
                                          - SIGWINCH
                                          - SIGXCPU
                                          - SIGXFSZ
                                    nullable: true
                                  livenessProbe:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      failureThreshold:
                                        type: integer
                                      grpc:
                                        type: object
                                        properties:
                                          port:
                                            type: integer
                                          service:
                                            type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      initialDelaySeconds:
                                        type: integer
                                      periodSeconds:
                                        type: integer
                                      successThreshold:
                                        type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                      terminationGracePeriodSeconds:
                                        type: integer
                                      timeoutSeconds:
                                        type: integer
                                    nullable: true
                                  name:
                                    type: string
                                  ports:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - containerPort
                                      properties:
                                        containerPort:
                                          type: integer
                                        hostIP:
                                          type: string
                                        hostPort:
                                          type: integer
                                        name:
                                          type: string
                                        protocol:
                                          type: string
                                          enum:
                                            - SCTP
                                            - TCP
                                            - UDP
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  readinessProbe:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      failureThreshold:
                                        type: integer
                                      grpc:
                                        type: object
                                        properties:
                                          port:
                                            type: integer
                                          service:
                                            type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      initialDelaySeconds:
                                        type: integer
                                      periodSeconds:
                                        type: integer
                                      successThreshold:
                                        type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                      terminationGracePeriodSeconds:
                                        type: integer
                                      timeoutSeconds:
                                        type: integer
                                    nullable: true
                                  resizePolicy:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - resourceName
                                        - restartPolicy
                                      properties:
                                        resourceName:
                                          type: string
                                        restartPolicy:
                                          type: string
                                  resources:
                                    type: object
                                    properties:
                                      claims:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                          properties:
                                            name:
                                              type: string
                                            request:
                                              type: string
                                      limits:
                                        type: object
                                        additionalProperties:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                      requests:
                                        type: object
                                        additionalProperties:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  restartPolicy:
                                    type: string
                                  restartPolicyRules:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - action
                                      properties:
                                        action:
                                          type: string
                                        exitCodes:
                                          type: object
                                          required:
                                            - operator
                                          properties:
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: integer
                                  securityContext:
                                    type: object
                                    properties:
                                      allowPrivilegeEscalation:
                                        type: boolean
                                      appArmorProfile:
                                        type: object
                                        properties:
                                          localhostProfile:
                                            type: string
                                          type:
                                            type: string
                                            enum:
                                              - Localhost
                                              - RuntimeDefault
                                              - Unconfined
                                      capabilities:
                                        type: object
                                        properties:
                                          add:
                                            type: array
                                            items:
                                              type: string
                                          drop:
                                            type: array
                                            items:
                                              type: string
                                      privileged:
                                        type: boolean
                                      procMount:
                                        type: string
                                        enum:
                                          - Default
                                          - Unmasked
                                      readOnlyRootFilesystem:
                                        type: boolean
                                      runAsGroup:
                                        type: integer
                                      runAsNonRoot:
                                        type: boolean
                                      runAsUser:
                                        type: integer
                                      seLinuxOptions:
                                        type: object
                                        properties:
                                          level:
                                            type: string
                                          role:
                                            type: string
                                          type:
                                            type: string
                                          user:
                                            type: string
                                      seccompProfile:
                                        type: object
                                        properties:
                                          localhostProfile:
                                            type: string
                                          type:
                                            type: string
                                            enum:
                                              - Localhost
                                              - RuntimeDefault
                                              - Unconfined
                                      windowsOptions:
                                        type: object
                                        properties:
                                          gmsaCredentialSpec:
                                            type: string
                                          gmsaCredentialSpecName:
                                            type: string
                                          hostProcess:
                                            type: boolean
                                          runAsUserName:
                                            type: string
                                  startupProbe:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      failureThreshold:
                                        type: integer
                                      grpc:
                                        type: object
                                        properties:
                                          port:
                                            type: integer
                                          service:
                                            type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      initialDelaySeconds:
                                        type: integer
                                      periodSeconds:
                                        type: integer
                                      successThreshold:
                                        type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                      terminationGracePeriodSeconds:
                                        type: integer
                                      timeoutSeconds:
                                        type: integer
                                    nullable: true
                                  stdin:
                                    type: boolean
                                  stdinOnce:
                                    type: boolean
                                  terminationMessagePath:
                                    type: string
                                  terminationMessagePolicy:
                                    type: string
                                    enum:
                                      - FallbackToLogsOnError
                                      - File
                                  tty:
                                    type: boolean
                                  volumeDevices:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - devicePath
                                      properties:
                                        devicePath:
                                          type: string
                                        name:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  volumeMounts:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - mountPath
                                      properties:
                                        mountPath:
                                          type: string
                                        mountPropagation:
                                          type: string
                                          enum:
                                            - Bidirectional
                                            - HostToContainer
                                            - None
                                        name:
                                          type: string
                                        readOnly:
                                          type: boolean
                                        recursiveReadOnly:
                                          type: string
                                        subPath:
                                          type: string
                                        subPathExpr:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  workingDir:
                                    type: string
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                            dnsConfig:
                              type: object
                              properties:
                                nameservers:
                                  type: array
                                  items:
                                    type: string
                                options:
                                  type: array
                                  items:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                      value:
                                        type: string
                                searches:
                                  type: array
                                  items:
                                    type: string
                            dnsPolicy:
                              type: string
                              enum:
                                - ClusterFirst
                                - ClusterFirstWithHostNet
                                - Default
                                - None
                            enableServiceLinks:
                              type: boolean
                            hostAliases:
                              type: array
                              items:
                                type: object
                                required:
                                  - ip
                                properties:
                                  hostnames:
                                    type: array
                                    items:
                                      type: string
                                  ip:
                                    type: string
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                            hostIPC:
                              type: boolean
                            hostNetwork:
                              type: boolean
                            hostPID:
                              type: boolean
                            hostUsers:
                              type: boolean
                            hostname:
                              type: string
                            hostnameOverride:
                              type: string
                            imagePullSecrets:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                            initContainers:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  args:
                                    type: array
                                    items:
                                      type: string
                                  command:
                                    type: array
                                    items:
                                      type: string
                                  env:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        value:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                        valueFrom:
                                          type: object
                                          properties:
                                            configMapKeyRef:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  type: string
                                                optional:
                                                  type: boolean
                                            fieldRef:
                                              type: object
                                              properties:
                                                apiVersion:
                                                  type: string
                                                fieldPath:
                                                  type: string
                                            fileKeyRef:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                optional:
                                                  type: boolean
                                                path:
                                                  type: string
                                                volumeName:
                                                  type: string
                                            resourceFieldRef:
                                              type: object
                                              properties:
                                                containerName:
                                                  type: string
                                                divisor:
                                                  x-kubernetes-preserve-unknown-fields: true
                                                  maxProperties: 0
                                                  maxItems: 0
                                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                resource:
                                                  type: string
                                            secretKeyRef:
                                              type: object
                                              properties:
                                                key:
                                                  type: string
                                                name:
                                                  type: string
                                                optional:
                                                  type: boolean
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  envFrom:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        configMapRef:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                        prefix:
                                          type: string
                                        secretRef:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            optional:
                                              type: boolean
                                  image:
                                    type: string
                                  imagePullPolicy:
                                    type: string
                                    enum:
                                      - Always
                                      - IfNotPresent
                                      - Never
                                  lifecycle:
                                    type: object
                                    properties:
                                      postStart:
                                        type: object
                                        properties:
                                          exec:
                                            type: object
                                            properties:
                                              command:
                                                type: array
                                                items:
                                                  type: string
                                          httpGet:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              httpHeaders:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  properties:
                                                    name:
                                                      type: string
                                                    value:
                                                      type: string
                                              path:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                              scheme:
                                                type: string
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          sleep:
                                            type: object
                                            properties:
                                              seconds:
                                                type: integer
                                          tcpSocket:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                      preStop:
                                        type: object
                                        properties:
                                          exec:
                                            type: object
                                            properties:
                                              command:
                                                type: array
                                                items:
                                                  type: string
                                          httpGet:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              httpHeaders:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  properties:
                                                    name:
                                                      type: string
                                                    value:
                                                      type: string
                                              path:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                              scheme:
                                                type: string
                                                enum:
                                                  - HTTP
                                                  - HTTPS
                                          sleep:
                                            type: object
                                            properties:
                                              seconds:
                                                type: integer
                                          tcpSocket:
                                            type: object
                                            properties:
                                              host:
                                                type: string
                                              port:
                                                x-kubernetes-int-or-string: true
                                        nullable: true
                                      stopSignal:
                                        type: string
                                        enum:
                                          - SIGABRT
                                          - SIGALRM
                                          - SIGBUS
                                          - SIGCHLD
                                          - SIGCLD
                                          - SIGCONT
                                          - SIGFPE
                                          - SIGHUP
                                          - SIGILL
                                          - SIGINT
                                          - SIGIO
                                          - SIGIOT
                                          - SIGKILL
                                          - SIGPIPE
                                          - SIGPOLL
                                          - SIGPROF
                                          - SIGPWR
                                          - SIGQUIT
                                          - SIGRTMAX
                                          - SIGRTMAX-1
                                          - SIGRTMAX-10
                                          - SIGRTMAX-11
                                          - SIGRTMAX-12
                                          - SIGRTMAX-13
                                          - SIGRTMAX-14
                                          - SIGRTMAX-2
                                          - SIGRTMAX-3
                                          - SIGRTMAX-4
                                          - SIGRTMAX-5
                                          - SIGRTMAX-6
                                          - SIGRTMAX-7
                                          - SIGRTMAX-8
                                          - SIGRTMAX-9
                                          - SIGRTMIN
                                          - SIGRTMIN+1
                                          - SIGRTMIN+10
                                          - SIGRTMIN+11
                                          - SIGRTMIN+12
                                          - SIGRTMIN+13
                                          - SIGRTMIN+14
                                          - SIGRTMIN+15
                                          - SIGRTMIN+2
                                          - SIGRTMIN+3
                                          - SIGRTMIN+4
                                          - SIGRTMIN+5
                                          - SIGRTMIN+6
                                          - SIGRTMIN+7
                                          - SIGRTMIN+8
                                          - SIGRTMIN+9
                                          - SIGSEGV
                                          - SIGSTKFLT
                                          - SIGSTOP
                                          - SIGSYS
                                          - SIGTERM
                                          - SIGTRAP
                                          - SIGTSTP
                                          - SIGTTIN
                                          - SIGTTOU
                                          - SIGURG
                                          - SIGUSR1
                                          - SIGUSR2
                                          - SIGVTALRM
                                          - SIGWINCH
                                          - SIGXCPU
                                          - SIGXFSZ
                                    nullable: true
                                  livenessProbe:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      failureThreshold:
                                        type: integer
                                      grpc:
                                        type: object
                                        properties:
                                          port:
                                            type: integer
                                          service:
                                            type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      initialDelaySeconds:
                                        type: integer
                                      periodSeconds:
                                        type: integer
                                      successThreshold:
                                        type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                      terminationGracePeriodSeconds:
                                        type: integer
                                      timeoutSeconds:
                                        type: integer
                                    nullable: true
                                  name:
                                    type: string
                                  ports:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - containerPort
                                      properties:
                                        containerPort:
                                          type: integer
                                        hostIP:
                                          type: string
                                        hostPort:
                                          type: integer
                                        name:
                                          type: string
                                        protocol:
                                          type: string
                                          enum:
                                            - SCTP
                                            - TCP
                                            - UDP
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  readinessProbe:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      failureThreshold:
                                        type: integer
                                      grpc:
                                        type: object
                                        properties:
                                          port:
                                            type: integer
                                          service:
                                            type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      initialDelaySeconds:
                                        type: integer
                                      periodSeconds:
                                        type: integer
                                      successThreshold:
                                        type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                      terminationGracePeriodSeconds:
                                        type: integer
                                      timeoutSeconds:
                                        type: integer
                                    nullable: true
                                  resizePolicy:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - resourceName
                                        - restartPolicy
                                      properties:
                                        resourceName:
                                          type: string
                                        restartPolicy:
                                          type: string
                                  resources:
                                    type: object
                                    properties:
                                      claims:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                          properties:
                                            name:
                                              type: string
                                            request:
                                              type: string
                                      limits:
                                        type: object
                                        additionalProperties:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                      requests:
                                        type: object
                                        additionalProperties:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  restartPolicy:
                                    type: string
                                  restartPolicyRules:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - action
                                      properties:
                                        action:
                                          type: string
                                        exitCodes:
                                          type: object
                                          required:
                                            - operator
                                          properties:
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: integer
                                  securityContext:
                                    type: object
                                    properties:
                                      allowPrivilegeEscalation:
                                        type: boolean
                                      appArmorProfile:
                                        type: object
                                        properties:
                                          localhostProfile:
                                            type: string
                                          type:
                                            type: string
                                            enum:
                                              - Localhost
                                              - RuntimeDefault
                                              - Unconfined
                                      capabilities:
                                        type: object
                                        properties:
                                          add:
                                            type: array
                                            items:
                                              type: string
                                          drop:
                                            type: array
                                            items:
                                              type: string
                                      privileged:
                                        type: boolean
                                      procMount:
                                        type: string
                                        enum:
                                          - Default
                                          - Unmasked
                                      readOnlyRootFilesystem:
                                        type: boolean
                                      runAsGroup:
                                        type: integer
                                      runAsNonRoot:
                                        type: boolean
                                      runAsUser:
                                        type: integer
                                      seLinuxOptions:
                                        type: object
                                        properties:
                                          level:
                                            type: string
                                          role:
                                            type: string
                                          type:
                                            type: string
                                          user:
                                            type: string
                                      seccompProfile:
                                        type: object
                                        properties:
                                          localhostProfile:
                                            type: string
                                          type:
                                            type: string
                                            enum:
                                              - Localhost
                                              - RuntimeDefault
                                              - Unconfined
                                      windowsOptions:
                                        type: object
                                        properties:
                                          gmsaCredentialSpec:
                                            type: string
                                          gmsaCredentialSpecName:
                                            type: string
                                          hostProcess:
                                            type: boolean
                                          runAsUserName:
                                            type: string
                                  startupProbe:
                                    type: object
                                    properties:
                                      exec:
                                        type: object
                                        properties:
                                          command:
                                            type: array
                                            items:
                                              type: string
                                      failureThreshold:
                                        type: integer
                                      grpc:
                                        type: object
                                        properties:
                                          port:
                                            type: integer
                                          service:
                                            type: string
                                      httpGet:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          httpHeaders:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                                - value
                                              properties:
                                                name:
                                                  type: string
                                                value:
                                                  type: string
                                          path:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                          scheme:
                                            type: string
                                            enum:
                                              - HTTP
                                              - HTTPS
                                      initialDelaySeconds:
                                        type: integer
                                      periodSeconds:
                                        type: integer
                                      successThreshold:
                                        type: integer
                                      tcpSocket:
                                        type: object
                                        properties:
                                          host:
                                            type: string
                                          port:
                                            x-kubernetes-int-or-string: true
                                      terminationGracePeriodSeconds:
                                        type: integer
                                      timeoutSeconds:
                                        type: integer
                                    nullable: true
                                  stdin:
                                    type: boolean
                                  stdinOnce:
                                    type: boolean
                                  terminationMessagePath:
                                    type: string
                                  terminationMessagePolicy:
                                    type: string
                                    enum:
                                      - FallbackToLogsOnError
                                      - File
                                  tty:
                                    type: boolean
                                  volumeDevices:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - devicePath
                                      properties:
                                        devicePath:
                                          type: string
                                        name:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  volumeMounts:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - mountPath
                                      properties:
                                        mountPath:
                                          type: string
                                        mountPropagation:
                                          type: string
                                          enum:
                                            - Bidirectional
                                            - HostToContainer
                                            - None
                                        name:
                                          type: string
                                        readOnly:
                                          type: boolean
                                        recursiveReadOnly:
                                          type: string
                                        subPath:
                                          type: string
                                        subPathExpr:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  workingDir:
                                    type: string
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                            nodeName:
                              type: string
                            nodeSelector:
                              type: object
                              additionalProperties:
                                type: string
                            os:
                              type: object
                              properties:
                                name:
                                  type: string
                            overhead:
                              type: object
                              additionalProperties:
                                x-kubernetes-preserve-unknown-fields: true
                                maxProperties: 0
                                maxItems: 0
                                pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                            preemptionPolicy:
                              type: string
                              enum:
                                - Never
                                - PreemptLowerPriority
                            priority:
                              type: integer
                            priorityClassName:
                              type: string
                            readinessGates:
                              type: array
                              items:
                                type: object
                                required:
                                  - conditionType
                                properties:
                                  conditionType:
                                    type: string
                            resourceClaims:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                  resourceClaimName:
                                    type: string
                                  resourceClaimTemplateName:
                                    type: string
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                            resources:
                              type: object
                              properties:
                                claims:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - name
                                    properties:
                                      name:
                                        type: string
                                      request:
                                        type: string
                                limits:
                                  type: object
                                  additionalProperties:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                requests:
                                  type: object
                                  additionalProperties:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                            restartPolicy:
                              type: string
                              enum:
                                - Always
                                - Never
                                - OnFailure
                            runtimeClassName:
                              type: string
                            schedulerName:
                              type: string
                            schedulingGates:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  name:
                                    type: string
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                            securityContext:
                              type: object
                              properties:
                                appArmorProfile:
                                  type: object
                                  properties:
                                    localhostProfile:
                                      type: string
                                    type:
                                      type: string
                                      enum:
                                        - Localhost
                                        - RuntimeDefault
                                        - Unconfined
                                fsGroup:
                                  type: integer
                                fsGroupChangePolicy:
                                  type: string
                                  enum:
                                    - Always
                                    - OnRootMismatch
                                runAsGroup:
                                  type: integer
                                runAsNonRoot:
                                  type: boolean
                                runAsUser:
                                  type: integer
                                seLinuxChangePolicy:
                                  type: string
                                seLinuxOptions:
                                  type: object
                                  properties:
                                    level:
                                      type: string
                                    role:
                                      type: string
                                    type:
                                      type: string
                                    user:
                                      type: string
                                seccompProfile:
                                  type: object
                                  properties:
                                    localhostProfile:
                                      type: string
                                    type:
                                      type: string
                                      enum:
                                        - Localhost
                                        - RuntimeDefault
                                        - Unconfined
                                supplementalGroups:
                                  type: array
                                  items:
                                    type: integer
                                supplementalGroupsPolicy:
                                  type: string
                                  enum:
                                    - Merge
                                    - Strict
                                sysctls:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - name
                                      - value
                                    properties:
                                      name:
                                        type: string
                                      value:
                                        type: string
                                windowsOptions:
                                  type: object
                                  properties:
                                    gmsaCredentialSpec:
                                      type: string
                                    gmsaCredentialSpecName:
                                      type: string
                                    hostProcess:
                                      type: boolean
                                    runAsUserName:
                                      type: string
                            serviceAccount:
                              type: string
                            serviceAccountName:
                              type: string
                            setHostnameAsFQDN:
                              type: boolean
                            shareProcessNamespace:
                              type: boolean
                            subdomain:
                              type: string
                            terminationGracePeriodSeconds:
                              type: integer
                            tolerations:
                              type: array
                              items:
                                type: object
                                properties:
                                  effect:
                                    type: string
                                    enum:
                                      - NoExecute
                                      - NoSchedule
                                      - PreferNoSchedule
                                  key:
                                    type: string
                                  operator:
                                    type: string
                                    enum:
                                      - Equal
                                      - Exists
                                  tolerationSeconds:
                                    type: integer
                                  value:
                                    type: string
                            topologySpreadConstraints:
                              type: array
                              items:
                                type: object
                                required:
                                  - topologyKey
                                properties:
                                  labelSelector:
                                    type: object
                                    properties:
                                      matchExpressions:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - operator
                                          properties:
                                            key:
                                              type: string
                                            operator:
                                              type: string
                                            values:
                                              type: array
                                              items:
                                                type: string
                                      matchLabels:
                                        type: object
                                        additionalProperties:
                                          type: string
                                  matchLabelKeys:
                                    type: array
                                    items:
                                      type: string
                                  maxSkew:
                                    type: integer
                                  minDomains:
                                    type: integer
                                  nodeAffinityPolicy:
                                    type: string
                                    enum:
                                      - Honor
                                      - Ignore
                                  nodeTaintsPolicy:
                                    type: string
                                    enum:
                                      - Honor
                                      - Ignore
                                  topologyKey:
                                    type: string
                                  whenUnsatisfiable:
                                    type: string
                                    enum:
                                      - DoNotSchedule
                                      - ScheduleAnyway
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                            volumes:
                              type: array
                              items:
                                type: object
                                required:
                                  - name
                                properties:
                                  awsElasticBlockStore:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  azureDisk:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  azureFile:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  cephfs:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  cinder:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  configMap:
                                    type: object
                                    properties:
                                      defaultMode:
                                        type: integer
                                      items:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - path
                                          properties:
                                            key:
                                              type: string
                                            mode:
                                              type: integer
                                            path:
                                              type: string
                                      name:
                                        type: string
                                      optional:
                                        type: boolean
                                  csi:
                                    type: object
                                    properties:
                                      driver:
                                        type: string
                                      fsType:
                                        type: string
                                      nodePublishSecretRef:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                      readOnly:
                                        type: boolean
                                      volumeAttributes:
                                        type: object
                                        additionalProperties:
                                          type: string
                                  downwardAPI:
                                    type: object
                                    properties:
                                      defaultMode:
                                        type: integer
                                      items:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - path
                                          properties:
                                            fieldRef:
                                              type: object
                                              required:
                                                - fieldPath
                                              properties:
                                                apiVersion:
                                                  type: string
                                                fieldPath:
                                                  type: string
                                            mode:
                                              type: integer
                                            path:
                                              type: string
                                            resourceFieldRef:
                                              type: object
                                              required:
                                                - resource
                                              properties:
                                                containerName:
                                                  type: string
                                                divisor:
                                                  x-kubernetes-preserve-unknown-fields: true
                                                  maxProperties: 0
                                                  maxItems: 0
                                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                resource:
                                                  type: string
                                  emptyDir:
                                    type: object
                                    properties:
                                      medium:
                                        type: string
                                      sizeLimit:
                                        x-kubernetes-preserve-unknown-fields: true
                                        maxProperties: 0
                                        maxItems: 0
                                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  ephemeral:
                                    type: object
                                    properties:
                                      volumeClaimTemplate:
                                        type: object
                                        properties:
                                          metadata:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              labels:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                              annotations:
                                                type: object
                                                additionalProperties:
                                                  type: string
                                              creationTimestamp:
                                                type: string
                                          spec:
                                            type: object
                                            properties:
                                              accessModes:
                                                type: array
                                                items:
                                                  type: string
                                                  enum:
                                                    - ReadOnlyMany
                                                    - ReadWriteMany
                                                    - ReadWriteOnce
                                                    - ReadWriteOncePod
                                              dataSource:
                                                type: object
                                                properties:
                                                  apiGroup:
                                                    type: string
                                                  kind:
                                                    type: string
                                                  name:
                                                    type: string
                                              dataSourceRef:
                                                type: object
                                                properties:
                                                  apiGroup:
                                                    type: string
                                                  kind:
                                                    type: string
                                                  name:
                                                    type: string
                                                  namespace:
                                                    type: string
                                              resources:
                                                type: object
                                                properties:
                                                  limits:
                                                    type: object
                                                    additionalProperties:
                                                      x-kubernetes-preserve-unknown-fields: true
                                                      maxProperties: 0
                                                      maxItems: 0
                                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                  requests:
                                                    type: object
                                                    additionalProperties:
                                                      x-kubernetes-preserve-unknown-fields: true
                                                      maxProperties: 0
                                                      maxItems: 0
                                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                              selector:
                                                type: object
                                                properties:
                                                  matchExpressions:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - key
                                                        - operator
                                                      properties:
                                                        key:
                                                          type: string
                                                        operator:
                                                          type: string
                                                        values:
                                                          type: array
                                                          items:
                                                            type: string
                                                  matchLabels:
                                                    type: object
                                                    additionalProperties:
                                                      type: string
                                              storageClassName:
                                                type: string
                                              volumeAttributesClassName:
                                                type: string
                                              volumeMode:
                                                type: string
                                                enum:
                                                  - Block
                                                  - Filesystem
                                              volumeName:
                                                type: string
                                  fc:
                                    type: object
                                    properties:
                                      fsType:
                                        type: string
                                      lun:
                                        type: integer
                                      readOnly:
                                        type: boolean
                                      targetWWNs:
                                        type: array
                                        items:
                                          type: string
                                      wwids:
                                        type: array
                                        items:
                                          type: string
                                  flexVolume:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  flocker:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  gcePersistentDisk:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  gitRepo:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  glusterfs:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  hostPath:
                                    type: object
                                    properties:
                                      path:
                                        type: string
                                      type:
                                        type: string
                                        enum:
                                          - ""
                                          - BlockDevice
                                          - CharDevice
                                          - Directory
                                          - DirectoryOrCreate
                                          - File
                                          - FileOrCreate
                                          - Socket
                                  image:
                                    type: object
                                    properties:
                                      pullPolicy:
                                        type: string
                                        enum:
                                          - Always
                                          - IfNotPresent
                                          - Never
                                      reference:
                                        type: string
                                  iscsi:
                                    type: object
                                    properties:
                                      chapAuthDiscovery:
                                        type: boolean
                                      chapAuthSession:
                                        type: boolean
                                      fsType:
                                        type: string
                                      initiatorName:
                                        type: string
                                      iqn:
                                        type: string
                                      iscsiInterface:
                                        type: string
                                      lun:
                                        type: integer
                                      portals:
                                        type: array
                                        items:
                                          type: string
                                      readOnly:
                                        type: boolean
                                      secretRef:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                      targetPortal:
                                        type: string
                                  name:
                                    type: string
                                  nfs:
                                    type: object
                                    properties:
                                      path:
                                        type: string
                                      readOnly:
                                        type: boolean
                                      server:
                                        type: string
                                  persistentVolumeClaim:
                                    type: object
                                    properties:
                                      claimName:
                                        type: string
                                      readOnly:
                                        type: boolean
                                  photonPersistentDisk:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  portworxVolume:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  projected:
                                    type: object
                                    properties:
                                      defaultMode:
                                        type: integer
                                      sources:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            clusterTrustBundle:
                                              type: object
                                              required:
                                                - path
                                              properties:
                                                labelSelector:
                                                  type: object
                                                  properties:
                                                    matchExpressions:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - operator
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: string
                                                    matchLabels:
                                                      type: object
                                                      additionalProperties:
                                                        type: string
                                                name:
                                                  type: string
                                                optional:
                                                  type: boolean
                                                path:
                                                  type: string
                                                signerName:
                                                  type: string
                                            configMap:
                                              type: object
                                              properties:
                                                items:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - path
                                                    properties:
                                                      key:
                                                        type: string
                                                      mode:
                                                        type: integer
                                                      path:
                                                        type: string
                                                name:
                                                  type: string
                                                optional:
                                                  type: boolean
                                            downwardAPI:
                                              type: object
                                              properties:
                                                items:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - path
                                                    properties:
                                                      fieldRef:
                                                        type: object
                                                        required:
                                                          - fieldPath
                                                        properties:
                                                          apiVersion:
                                                            type: string
                                                          fieldPath:
                                                            type: string
                                                      mode:
                                                        type: integer
                                                      path:
                                                        type: string
                                                      resourceFieldRef:
                                                        type: object
                                                        required:
                                                          - resource
                                                        properties:
                                                          containerName:
                                                            type: string
                                                          divisor:
                                                            x-kubernetes-preserve-unknown-fields: true
                                                            maxProperties: 0
                                                            maxItems: 0
                                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                          resource:
                                                            type: string
                                            podCertificate:
                                              type: object
                                              required:
                                                - signerName
                                                - keyType
                                              properties:
                                                certificateChainPath:
                                                  type: string
                                                credentialBundlePath:
                                                  type: string
                                                keyPath:
                                                  type: string
                                                keyType:
                                                  type: string
                                                maxExpirationSeconds:
                                                  type: integer
                                                signerName:
                                                  type: string
                                            secret:
                                              type: object
                                              properties:
                                                items:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - path
                                                    properties:
                                                      key:
                                                        type: string
                                                      mode:
                                                        type: integer
                                                      path:
                                                        type: string
                                                name:
                                                  type: string
                                                optional:
                                                  type: boolean
                                            serviceAccountToken:
                                              type: object
                                              required:
                                                - path
                                              properties:
                                                audience:
                                                  type: string
                                                expirationSeconds:
                                                  type: integer
                                                path:
                                                  type: string
                                  quobyte:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  rbd:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  scaleIO:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  secret:
                                    type: object
                                    properties:
                                      defaultMode:
                                        type: integer
                                      items:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - key
                                            - path
                                          properties:
                                            key:
                                              type: string
                                            mode:
                                              type: integer
                                            path:
                                              type: string
                                      optional:
                                        type: boolean
                                      secretName:
                                        type: string
                                  storageos:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  vsphereVolume:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  $patch:
                                    type: string
                                    enum:
                                      - delete
                  x-kubernetes-validations:
                    - rule: "!has(self.selector) || (false)"
                      message: selectors cannot be overridden
                      fieldPath: .selector
                  description: A partial DeploymentSpec for the main workload, merged as a strategic merge patch.
                serviceOverrides:
                  type: object
                  properties:
                    allocateLoadBalancerNodePorts:
                      type: boolean
                    clusterIP:
                      type: string
                    clusterIPs:
                      type: array
                      items:
                        type: string
                    externalIPs:
                      type: array
                      items:
                        type: string
                    externalName:
                      type: string
                    externalTrafficPolicy:
                      type: string
                      enum:
                        - Cluster
                        - Local
                    healthCheckNodePort:
                      type: integer
                    internalTrafficPolicy:
                      type: string
                      enum:
                        - Cluster
                        - Local
                    ipFamilies:
                      type: array
                      items:
                        type: string
                        enum:
                          - ""
                          - IPv4
                          - IPv6
                    ipFamilyPolicy:
                      type: string
                      enum:
                        - PreferDualStack
                        - RequireDualStack
                        - SingleStack
                    loadBalancerClass:
                      type: string
                    loadBalancerIP:
                      type: string
                    loadBalancerSourceRanges:
                      type: array
                      items:
                        type: string
                    ports:
                      type: array
                      items:
                        type: object
                        required:
                          - port
                        properties:
                          appProtocol:
                            type: string
                          name:
                            type: string
                          nodePort:
                            type: integer
                          port:
                            type: integer
                          protocol:
                            type: string
                            enum:
                              - SCTP
                              - TCP
                              - UDP
                          targetPort:
                            x-kubernetes-int-or-string: true
                    publishNotReadyAddresses:
                      type: boolean
                    selector:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    sessionAffinity:
                      type: string
                      enum:
                        - ClientIP
                        - None
                    sessionAffinityConfig:
                      type: object
                      properties:
                        clientIP:
                          type: object
                          properties:
                            timeoutSeconds:
                              type: integer
                    trafficDistribution:
                      type: string
                    type:
                      type: string
                      enum:
                        - ClusterIP
                        - ExternalName
                        - LoadBalancer
                        - NodePort
                  x-kubernetes-validations:
                    - rule: "!has(self.selector) || (false)"
                      message: selectors cannot be overridden
                      fieldPath: .selector
                  description: A partial ServiceSpec for the main workload's Service. Its `ports` replace the Service's own.
                workloads:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                      - type
                    properties:
                      name:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: Names the container, and the workload itself as `<app>-<name>`.
                      type:
                        type: string
                        enum:
                          - Deployment
                          - StatefulSet
                          - DaemonSet
                          - Job
                          - CronJob
                        description: The Kind that runs it. It cannot be changed.
                      image:
                        type: string
                        maxLength: 1024
                        pattern: ^\S+$
                        description: The container image. A workload with none inherits the main one's image, env, envFrom, securityContext, account and pull secrets.
                      command:
                        type: array
                        items:
                          type: string
                        maxItems: 1000
                        description: Replaces the image's entrypoint.
                      args:
                        type: array
                        items:
                          type: string
                        maxItems: 1000
                        description: The entrypoint's arguments.
                      env:
                        type: array
                        items:
                          type: object
                          required:
                            - name
                          properties:
                            name:
                              type: string
                            value:
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                            valueFrom:
                              type: object
                              properties:
                                configMapKeyRef:
                                  type: object
                                  required:
                                    - key
                                  properties:
                                    key:
                                      type: string
                                    name:
                                      type: string
                                    optional:
                                      type: boolean
                                fieldRef:
                                  type: object
                                  required:
                                    - fieldPath
                                  properties:
                                    apiVersion:
                                      type: string
                                    fieldPath:
                                      type: string
                                fileKeyRef:
                                  type: object
                                  required:
                                    - volumeName
                                    - path
                                    - key
                                  properties:
                                    key:
                                      type: string
                                    optional:
                                      type: boolean
                                    path:
                                      type: string
                                    volumeName:
                                      type: string
                                resourceFieldRef:
                                  type: object
                                  required:
                                    - resource
                                  properties:
                                    containerName:
                                      type: string
                                    divisor:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                    resource:
                                      type: string
                                secretKeyRef:
                                  type: object
                                  required:
                                    - key
                                  properties:
                                    key:
                                      type: string
                                    name:
                                      type: string
                                    optional:
                                      type: boolean
                          not:
                            required:
                              - value
                              - valueFrom
                        maxItems: 1000
                        description: As in a container. A value may be a number or a boolean. The last of a name wins.
                      envFrom:
                        type: array
                        items:
                          type: object
                          properties:
                            configMapRef:
                              type: object
                              properties:
                                name:
                                  type: string
                                optional:
                                  type: boolean
                            prefix:
                              type: string
                            secretRef:
                              type: object
                              properties:
                                name:
                                  type: string
                                optional:
                                  type: boolean
                        maxItems: 100
                        description: As in a container.
                      resources:
                        type: object
                        properties:
                          claims:
                            type: array
                            items:
                              type: object
                              required:
                                - name
                              properties:
                                name:
                                  type: string
                                request:
                                  type: string
                          limits:
                            type: object
                            additionalProperties:
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                          requests:
                            type: object
                            additionalProperties:
                              x-kubernetes-preserve-unknown-fields: true
                              maxProperties: 0
                              maxItems: 0
                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                        description: As in a container.
                      resourceClaims:
                        type: array
                        items:
                          type: object
                          required:
                            - name
                          properties:
                            name:
                              type: string
                            resourceClaimName:
                              type: string
                            resourceClaimTemplateName:
                              type: string
                        maxItems: 32
                        description: As in a pod.
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys:
                          - name
                      readinessProbe:
                        type: object
                        properties:
                          exec:
                            type: object
                            properties:
                              command:
                                type: array
                                items:
                                  type: string
                          failureThreshold:
                            type: integer
                          grpc:
                            type: object
                            required:
                              - port
                            properties:
                              port:
                                type: integer
                              service:
                                type: string
                          httpGet:
                            type: object
                            required:
                              - port
                            properties:
                              host:
                                type: string
                              httpHeaders:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - value
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                              path:
                                type: string
                              port:
                                x-kubernetes-int-or-string: true
                              scheme:
                                type: string
                                enum:
                                  - HTTP
                                  - HTTPS
                          initialDelaySeconds:
                            type: integer
                          periodSeconds:
                            type: integer
                          successThreshold:
                            type: integer
                          tcpSocket:
                            type: object
                            required:
                              - port
                            properties:
                              host:
                                type: string
                              port:
                                x-kubernetes-int-or-string: true
                          terminationGracePeriodSeconds:
                            type: integer
                          timeoutSeconds:
                            type: integer
                        description: "As in a container. Default, with a port: a TCP check."
                        x-kubernetes-validations:
                          - rule: "[has(self.exec), has(self.httpGet), has(self.tcpSocket), has(self.grpc)].filter(set, set).size() <= 1"
                            message: set only one of exec, httpGet, tcpSocket and grpc
                      livenessProbe:
                        type: object
                        properties:
                          exec:
                            type: object
                            properties:
                              command:
                                type: array
                                items:
                                  type: string
                          failureThreshold:
                            type: integer
                          grpc:
                            type: object
                            required:
                              - port
                            properties:
                              port:
                                type: integer
                              service:
                                type: string
                          httpGet:
                            type: object
                            required:
                              - port
                            properties:
                              host:
                                type: string
                              httpHeaders:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - value
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                              path:
                                type: string
                              port:
                                x-kubernetes-int-or-string: true
                              scheme:
                                type: string
                                enum:
                                  - HTTP
                                  - HTTPS
                          initialDelaySeconds:
                            type: integer
                          periodSeconds:
                            type: integer
                          successThreshold:
                            type: integer
                          tcpSocket:
                            type: object
                            required:
                              - port
                            properties:
                              host:
                                type: string
                              port:
                                x-kubernetes-int-or-string: true
                          terminationGracePeriodSeconds:
                            type: integer
                          timeoutSeconds:
                            type: integer
                        description: As in a container.
                        x-kubernetes-validations:
                          - rule: "[has(self.exec), has(self.httpGet), has(self.tcpSocket), has(self.grpc)].filter(set, set).size() <= 1"
                            message: set only one of exec, httpGet, tcpSocket and grpc
                      startupProbe:
                        type: object
                        properties:
                          exec:
                            type: object
                            properties:
                              command:
                                type: array
                                items:
                                  type: string
                          failureThreshold:
                            type: integer
                          grpc:
                            type: object
                            required:
                              - port
                            properties:
                              port:
                                type: integer
                              service:
                                type: string
                          httpGet:
                            type: object
                            required:
                              - port
                            properties:
                              host:
                                type: string
                              httpHeaders:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                    - value
                                  properties:
                                    name:
                                      type: string
                                    value:
                                      type: string
                              path:
                                type: string
                              port:
                                x-kubernetes-int-or-string: true
                              scheme:
                                type: string
                                enum:
                                  - HTTP
                                  - HTTPS
                          initialDelaySeconds:
                            type: integer
                          periodSeconds:
                            type: integer
                          successThreshold:
                            type: integer
                          tcpSocket:
                            type: object
                            required:
                              - port
                            properties:
                              host:
                                type: string
                              port:
                                x-kubernetes-int-or-string: true
                          terminationGracePeriodSeconds:
                            type: integer
                          timeoutSeconds:
                            type: integer
                        description: As in a container.
                        x-kubernetes-validations:
                          - rule: "[has(self.exec), has(self.httpGet), has(self.tcpSocket), has(self.grpc)].filter(set, set).size() <= 1"
                            message: set only one of exec, httpGet, tcpSocket and grpc
                      securityContext:
                        type: object
                        properties:
                          allowPrivilegeEscalation:
                            type: boolean
                          appArmorProfile:
                            type: object
                            required:
                              - type
                            properties:
                              localhostProfile:
                                type: string
                              type:
                                type: string
                                enum:
                                  - Localhost
                                  - RuntimeDefault
                                  - Unconfined
                          capabilities:
                            type: object
                            properties:
                              add:
                                type: array
                                items:
                                  type: string
                              drop:
                                type: array
                                items:
                                  type: string
                          privileged:
                            type: boolean
                          procMount:
                            type: string
                            enum:
                              - Default
                              - Unmasked
                          readOnlyRootFilesystem:
                            type: boolean
                          runAsGroup:
                            type: integer
                          runAsNonRoot:
                            type: boolean
                          runAsUser:
                            type: integer
                          seLinuxOptions:
                            type: object
                            properties:
                              level:
                                type: string
                              role:
                                type: string
                              type:
                                type: string
                              user:
                                type: string
                          seccompProfile:
                            type: object
                            required:
                              - type
                            properties:
                              localhostProfile:
                                type: string
                              type:
                                type: string
                                enum:
                                  - Localhost
                                  - RuntimeDefault
                                  - Unconfined
                          windowsOptions:
                            type: object
                            properties:
                              gmsaCredentialSpec:
                                type: string
                              gmsaCredentialSpecName:
                                type: string
                              hostProcess:
                                type: boolean
                              runAsUserName:
                                type: string
                        description: As in a container. The pod's own, with `fsGroup`, goes in `podTemplate`.
                      serviceAccountName:
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        description: The ServiceAccount that the pods run as.
                      imagePullSecrets:
                        type: array
                        items:
                          type: object
                          properties:
                            name:
                              type: string
                        maxItems: 64
                        description: As in a pod.
                      port:
                        type: integer
                        minimum: 1
                        maximum: 65535
                        description: The one port of the container and of its Service, named `main`.
                      ports:
                        type: array
                        items:
                          type: object
                          required:
                            - name
                            - port
                          properties:
                            name:
                              type: string
                              maxLength: 15
                              pattern: ^([0-9]+-?)*[a-z](-?[a-z0-9])*$
                              description: "The name of the port, in the container and in the Service: up to 15 characters, with a letter."
                            port:
                              type: integer
                              minimum: 1
                              maximum: 65535
                              description: The port that the container listens on.
                            servicePort:
                              type: integer
                              minimum: 1
                              maximum: 65535
                              description: "The port of the Service. Default: the same as `port`."
                            protocol:
                              type: string
                              enum:
                                - TCP
                                - UDP
                                - SCTP
                              description: "Default: TCP."
                            appProtocol:
                              type: string
                              minLength: 1
                              maxLength: 253
                              description: The protocol above TCP, such as `http` or `kubernetes.io/h2c`.
                        maxItems: 100
                        description: The ports of the container and of its Service.
                        x-kubernetes-list-type: map
                        x-kubernetes-list-map-keys:
                          - name
                      serviceName:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                        description: "The Service's exact name. Default: `<app>-service` for the main workload, else `<app>-<name>`."
                      replicas:
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                        description: How many pods. When left out, 1 at creation and never enforced.
                      hpa:
                        type: object
                        required:
                          - maxReplicas
                        properties:
                          minReplicas:
                            type: integer
                            minimum: 1
                            maximum: 2147483647
                            description: "The fewest pods. Default: 1."
                          maxReplicas:
                            type: integer
                            minimum: 1
                            maximum: 2147483647
                            description: The most pods.
                          metrics:
                            type: array
                            items:
                              type: object
                              required:
                                - type
                              properties:
                                containerResource:
                                  type: object
                                  required:
                                    - name
                                    - target
                                    - container
                                  properties:
                                    container:
                                      type: string
                                    name:
                                      type: string
                                    target:
                                      type: object
                                      required:
                                        - type
                                      properties:
                                        averageUtilization:
                                          type: integer
                                        averageValue:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        type:
                                          type: string
                                        value:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                external:
                                  type: object
                                  required:
                                    - metric
                                    - target
                                  properties:
                                    metric:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        selector:
                                          type: object
                                          properties:
                                            matchExpressions:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - key
                                                  - operator
                                                properties:
                                                  key:
                                                    type: string
                                                  operator:
                                                    type: string
                                                  values:
                                                    type: array
                                                    items:
                                                      type: string
                                            matchLabels:
                                              type: object
                                              additionalProperties:
                                                type: string
                                    target:
                                      type: object
                                      required:
                                        - type
                                      properties:
                                        averageUtilization:
                                          type: integer
                                        averageValue:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        type:
                                          type: string
                                        value:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                object:
                                  type: object
                                  required:
                                    - describedObject
                                    - target
                                    - metric
                                  properties:
                                    describedObject:
                                      type: object
                                      required:
                                        - kind
                                        - name
                                      properties:
                                        apiVersion:
                                          type: string
                                        kind:
                                          type: string
                                        name:
                                          type: string
                                    metric:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        selector:
                                          type: object
                                          properties:
                                            matchExpressions:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - key
                                                  - operator
                                                properties:
                                                  key:
                                                    type: string
                                                  operator:
                                                    type: string
                                                  values:
                                                    type: array
                                                    items:
                                                      type: string
                                            matchLabels:
                                              type: object
                                              additionalProperties:
                                                type: string
                                    target:
                                      type: object
                                      required:
                                        - type
                                      properties:
                                        averageUtilization:
                                          type: integer
                                        averageValue:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        type:
                                          type: string
                                        value:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                pods:
                                  type: object
                                  required:
                                    - metric
                                    - target
                                  properties:
                                    metric:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        selector:
                                          type: object
                                          properties:
                                            matchExpressions:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - key
                                                  - operator
                                                properties:
                                                  key:
                                                    type: string
                                                  operator:
                                                    type: string
                                                  values:
                                                    type: array
                                                    items:
                                                      type: string
                                            matchLabels:
                                              type: object
                                              additionalProperties:
                                                type: string
                                    target:
                                      type: object
                                      required:
                                        - type
                                      properties:
                                        averageUtilization:
                                          type: integer
                                        averageValue:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        type:
                                          type: string
                                        value:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                resource:
                                  type: object
                                  required:
                                    - name
                                    - target
                                  properties:
                                    name:
                                      type: string
                                    target:
                                      type: object
                                      required:
                                        - type
                                      properties:
                                        averageUtilization:
                                          type: integer
                                        averageValue:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        type:
                                          type: string
                                        value:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                type:
                                  type: string
                            description: As in a HorizontalPodAutoscaler.
                          behavior:
                            type: object
                            properties:
                              scaleDown:
                                type: object
                                properties:
                                  policies:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - type
                                        - value
                                        - periodSeconds
                                      properties:
                                        periodSeconds:
                                          type: integer
                                        type:
                                          type: string
                                        value:
                                          type: integer
                                  selectPolicy:
                                    type: string
                                  stabilizationWindowSeconds:
                                    type: integer
                                  tolerance:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                              scaleUp:
                                type: object
                                properties:
                                  policies:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - type
                                        - value
                                        - periodSeconds
                                      properties:
                                        periodSeconds:
                                          type: integer
                                        type:
                                          type: string
                                        value:
                                          type: integer
                                  selectPolicy:
                                    type: string
                                  stabilizationWindowSeconds:
                                    type: integer
                                  tolerance:
                                    x-kubernetes-preserve-unknown-fields: true
                                    maxProperties: 0
                                    maxItems: 0
                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                            description: As in a HorizontalPodAutoscaler.
                        description: Scales the workload with a HorizontalPodAutoscaler. With it, `replicas` is ignored.
                        x-kubernetes-validations:
                          - rule: "!has(self.minReplicas) || (self.minReplicas <= self.maxReplicas)"
                            message: must not be above maxReplicas
                            fieldPath: .minReplicas
                      disruptionBudget:
                        type: object
                        properties:
                          minAvailable:
                            x-kubernetes-int-or-string: true
                            description: How many pods, or what percentage, must stay available.
                            minimum: 0
                            maxLength: 8
                            pattern: ^[0-9]+%$
                          maxUnavailable:
                            x-kubernetes-int-or-string: true
                            description: How many pods, or what percentage, may be evicted at once.
                            minimum: 0
                            maxLength: 8
                            pattern: ^[0-9]+%$
                        description: A PodDisruptionBudget for the workload.
                        x-kubernetes-validations:
                          - rule: has(self.minAvailable) != has(self.maxUnavailable)
                            message: set exactly one of minAvailable and maxUnavailable
                      podTemplate:
                        type: object
                        description: A partial pod template, merged over this workload's.
                        properties:
                          metadata:
                            type: object
                            properties:
                              name:
                                type: string
                              labels:
                                type: object
                                additionalProperties:
                                  type: string
                              annotations:
                                type: object
                                additionalProperties:
                                  type: string
                              creationTimestamp:
                                type: string
                          spec:
                            type: object
                            properties:
                              activeDeadlineSeconds:
                                type: integer
                              affinity:
                                type: object
                                properties:
                                  nodeAffinity:
                                    type: object
                                    properties:
                                      preferredDuringSchedulingIgnoredDuringExecution:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - weight
                                            - preference
                                          properties:
                                            preference:
                                              type: object
                                              properties:
                                                matchExpressions:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                        enum:
                                                          - DoesNotExist
                                                          - Exists
                                                          - Gt
                                                          - In
                                                          - Lt
                                                          - NotIn
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                                matchFields:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                        enum:
                                                          - DoesNotExist
                                                          - Exists
                                                          - Gt
                                                          - In
                                                          - Lt
                                                          - NotIn
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                            weight:
                                              type: integer
                                      requiredDuringSchedulingIgnoredDuringExecution:
                                        type: object
                                        properties:
                                          nodeSelectorTerms:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                matchExpressions:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                        enum:
                                                          - DoesNotExist
                                                          - Exists
                                                          - Gt
                                                          - In
                                                          - Lt
                                                          - NotIn
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                                matchFields:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                        enum:
                                                          - DoesNotExist
                                                          - Exists
                                                          - Gt
                                                          - In
                                                          - Lt
                                                          - NotIn
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                  podAffinity:
                                    type: object
                                    properties:
                                      preferredDuringSchedulingIgnoredDuringExecution:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - weight
                                            - podAffinityTerm
                                          properties:
                                            podAffinityTerm:
                                              type: object
                                              required:
                                                - topologyKey
                                              properties:
                                                labelSelector:
                                                  type: object
                                                  properties:
                                                    matchExpressions:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - operator
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: string
                                                    matchLabels:
                                                      type: object
                                                      additionalProperties:
                                                        type: string
                                                matchLabelKeys:
                                                  type: array
                                                  items:
                                                    type: string
                                                mismatchLabelKeys:
                                                  type: array
                                                  items:
                                                    type: string
                                                namespaceSelector:
                                                  type: object
                                                  properties:
                                                    matchExpressions:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - operator
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: string
                                                    matchLabels:
                                                      type: object
                                                      additionalProperties:
                                                        type: string
                                                namespaces:
                                                  type: array
                                                  items:
                                                    type: string
                                                topologyKey:
                                                  type: string
                                            weight:
                                              type: integer
                                      requiredDuringSchedulingIgnoredDuringExecution:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - topologyKey
                                          properties:
                                            labelSelector:
                                              type: object
                                              properties:
                                                matchExpressions:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                                matchLabels:
                                                  type: object
                                                  additionalProperties:
                                                    type: string
                                            matchLabelKeys:
                                              type: array
                                              items:
                                                type: string
                                            mismatchLabelKeys:
                                              type: array
                                              items:
                                                type: string
                                            namespaceSelector:
                                              type: object
                                              properties:
                                                matchExpressions:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                                matchLabels:
                                                  type: object
                                                  additionalProperties:
                                                    type: string
                                            namespaces:
                                              type: array
                                              items:
                                                type: string
                                            topologyKey:
                                              type: string
                                  podAntiAffinity:
                                    type: object
                                    properties:
                                      preferredDuringSchedulingIgnoredDuringExecution:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - weight
                                            - podAffinityTerm
                                          properties:
                                            podAffinityTerm:
                                              type: object
                                              required:
                                                - topologyKey
                                              properties:
                                                labelSelector:
                                                  type: object
                                                  properties:
                                                    matchExpressions:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - operator
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: string
                                                    matchLabels:
                                                      type: object
                                                      additionalProperties:
                                                        type: string
                                                matchLabelKeys:
                                                  type: array
                                                  items:
                                                    type: string
                                                mismatchLabelKeys:
                                                  type: array
                                                  items:
                                                    type: string
                                                namespaceSelector:
                                                  type: object
                                                  properties:
                                                    matchExpressions:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - operator
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: string
                                                    matchLabels:
                                                      type: object
                                                      additionalProperties:
                                                        type: string
                                                namespaces:
                                                  type: array
                                                  items:
                                                    type: string
                                                topologyKey:
                                                  type: string
                                            weight:
                                              type: integer
                                      requiredDuringSchedulingIgnoredDuringExecution:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - topologyKey
                                          properties:
                                            labelSelector:
                                              type: object
                                              properties:
                                                matchExpressions:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                                matchLabels:
                                                  type: object
                                                  additionalProperties:
                                                    type: string
                                            matchLabelKeys:
                                              type: array
                                              items:
                                                type: string
                                            mismatchLabelKeys:
                                              type: array
                                              items:
                                                type: string
                                            namespaceSelector:
                                              type: object
                                              properties:
                                                matchExpressions:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - key
                                                      - operator
                                                    properties:
                                                      key:
                                                        type: string
                                                      operator:
                                                        type: string
                                                      values:
                                                        type: array
                                                        items:
                                                          type: string
                                                matchLabels:
                                                  type: object
                                                  additionalProperties:
                                                    type: string
                                            namespaces:
                                              type: array
                                              items:
                                                type: string
                                            topologyKey:
                                              type: string
                              automountServiceAccountToken:
                                type: boolean
                              containers:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    args:
                                      type: array
                                      items:
                                        type: string
                                    command:
                                      type: array
                                      items:
                                        type: string
                                    env:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - name
                                        properties:
                                          name:
                                            type: string
                                          value:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                          valueFrom:
                                            type: object
                                            properties:
                                              configMapKeyRef:
                                                type: object
                                                properties:
                                                  key:
                                                    type: string
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                              fieldRef:
                                                type: object
                                                properties:
                                                  apiVersion:
                                                    type: string
                                                  fieldPath:
                                                    type: string
                                              fileKeyRef:
                                                type: object
                                                properties:
                                                  key:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                                  path:
                                                    type: string
                                                  volumeName:
                                                    type: string
                                              resourceFieldRef:
                                                type: object
                                                properties:
                                                  containerName:
                                                    type: string
                                                  divisor:
                                                    x-kubernetes-preserve-unknown-fields: true
                                                    maxProperties: 0
                                                    maxItems: 0
                                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                  resource:
                                                    type: string
                                              secretKeyRef:
                                                type: object
                                                properties:
                                                  key:
                                                    type: string
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    envFrom:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          configMapRef:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              optional:
                                                type: boolean
                                          prefix:
                                            type: string
                                          secretRef:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              optional:
                                                type: boolean
                                    image:
                                      type: string
                                    imagePullPolicy:
                                      type: string
                                      enum:
                                        - Always
                                        - IfNotPresent
                                        - Never
                                    lifecycle:
                                      type: object
                                      properties:
                                        postStart:
                                          type: object
                                          properties:
                                            exec:
                                              type: object
                                              properties:
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                            httpGet:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                httpHeaders:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                      - value
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        type: string
                                                path:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                                scheme:
                                                  type: string
                                                  enum:
                                                    - HTTP
                                                    - HTTPS
                                            sleep:
                                              type: object
                                              properties:
                                                seconds:
                                                  type: integer
                                            tcpSocket:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                        preStop:
                                          type: object
                                          properties:
                                            exec:
                                              type: object
                                              properties:
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                            httpGet:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                httpHeaders:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                      - value
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        type: string
                                                path:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                                scheme:
                                                  type: string
                                                  enum:
                                                    - HTTP
                                                    - HTTPS
                                            sleep:
                                              type: object
                                              properties:
                                                seconds:
                                                  type: integer
                                            tcpSocket:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                          nullable: true
                                        stopSignal:
                                          type: string
                                          enum:
                                            - SIGABRT
                                            - SIGALRM
                                            - SIGBUS
                                            - SIGCHLD
                                            - SIGCLD
                                            - SIGCONT
                                            - SIGFPE
                                            - SIGHUP
                                            - SIGILL
                                            - SIGINT
                                            - SIGIO
                                            - SIGIOT
                                            - SIGKILL
                                            - SIGPIPE
                                            - SIGPOLL
                                            - SIGPROF
                                            - SIGPWR
                                            - SIGQUIT
                                            - SIGRTMAX
                                            - SIGRTMAX-1
                                            - SIGRTMAX-10
                                            - SIGRTMAX-11
                                            - SIGRTMAX-12
                                            - SIGRTMAX-13
                                            - SIGRTMAX-14
                                            - SIGRTMAX-2
                                            - SIGRTMAX-3
                                            - SIGRTMAX-4
                                            - SIGRTMAX-5
                                            - SIGRTMAX-6
                                            - SIGRTMAX-7
                                            - SIGRTMAX-8
                                            - SIGRTMAX-9
                                            - SIGRTMIN
                                            - SIGRTMIN+1
                                            - SIGRTMIN+10
                                            - SIGRTMIN+11
                                            - SIGRTMIN+12
                                            - SIGRTMIN+13
                                            - SIGRTMIN+14
                                            - SIGRTMIN+15
                                            - SIGRTMIN+2
                                            - SIGRTMIN+3
                                            - SIGRTMIN+4
                                            - SIGRTMIN+5
                                            - SIGRTMIN+6
                                            - SIGRTMIN+7
                                            - SIGRTMIN+8
                                            - SIGRTMIN+9
                                            - SIGSEGV
                                            - SIGSTKFLT
                                            - SIGSTOP
                                            - SIGSYS
                                            - SIGTERM
                                            - SIGTRAP
                                            - SIGTSTP
                                            - SIGTTIN
                                            - SIGTTOU
                                            - SIGURG
                                            - SIGUSR1
                                            - SIGUSR2
                                            - SIGVTALRM
                                            - SIGWINCH
                                            - SIGXCPU
                                            - SIGXFSZ
                                      nullable: true
                                    livenessProbe:
                                      type: object
                                      properties:
                                        exec:
                                          type: object
                                          properties:
                                            command:
                                              type: array
                                              items:
                                                type: string
                                        failureThreshold:
                                          type: integer
                                        grpc:
                                          type: object
                                          properties:
                                            port:
                                              type: integer
                                            service:
                                              type: string
                                        httpGet:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            httpHeaders:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - name
                                                  - value
                                                properties:
                                                  name:
                                                    type: string
                                                  value:
                                                    type: string
                                            path:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                            scheme:
                                              type: string
                                              enum:
                                                - HTTP
                                                - HTTPS
                                        initialDelaySeconds:
                                          type: integer
                                        periodSeconds:
                                          type: integer
                                        successThreshold:
                                          type: integer
                                        tcpSocket:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                        terminationGracePeriodSeconds:
                                          type: integer
                                        timeoutSeconds:
                                          type: integer
                                      nullable: true
                                    name:
                                      type: string
                                    ports:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - containerPort
                                        properties:
                                          containerPort:
                                            type: integer
                                          hostIP:
                                            type: string
                                          hostPort:
                                            type: integer
                                          name:
                                            type: string
                                          protocol:
                                            type: string
                                            enum:
                                              - SCTP
                                              - TCP
                                              - UDP
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    readinessProbe:
                                      type: object
                                      properties:
                                        exec:
                                          type: object
                                          properties:
                                            command:
                                              type: array
                                              items:
                                                type: string
                                        failureThreshold:
                                          type: integer
                                        grpc:
                                          type: object
                                          properties:
                                            port:
                                              type: integer
                                            service:
                                              type: string
                                        httpGet:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            httpHeaders:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - name
                                                  - value
                                                properties:
                                                  name:
                                                    type: string
                                                  value:
                                                    type: string
                                            path:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                            scheme:
                                              type: string
                                              enum:
                                                - HTTP
                                                - HTTPS
                                        initialDelaySeconds:
                                          type: integer
                                        periodSeconds:
                                          type: integer
                                        successThreshold:
                                          type: integer
                                        tcpSocket:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                        terminationGracePeriodSeconds:
                                          type: integer
                                        timeoutSeconds:
                                          type: integer
                                      nullable: true
                                    resizePolicy:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - resourceName
                                          - restartPolicy
                                        properties:
                                          resourceName:
                                            type: string
                                          restartPolicy:
                                            type: string
                                    resources:
                                      type: object
                                      properties:
                                        claims:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - name
                                            properties:
                                              name:
                                                type: string
                                              request:
                                                type: string
                                        limits:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        requests:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                    restartPolicy:
                                      type: string
                                    restartPolicyRules:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - action
                                        properties:
                                          action:
                                            type: string
                                          exitCodes:
                                            type: object
                                            required:
                                              - operator
                                            properties:
                                              operator:
                                                type: string
                                              values:
                                                type: array
                                                items:
                                                  type: integer
                                    securityContext:
                                      type: object
                                      properties:
                                        allowPrivilegeEscalation:
                                          type: boolean
                                        appArmorProfile:
                                          type: object
                                          properties:
                                            localhostProfile:
                                              type: string
                                            type:
                                              type: string
                                              enum:
                                                - Localhost
                                                - RuntimeDefault
                                                - Unconfined
                                        capabilities:
                                          type: object
                                          properties:
                                            add:
                                              type: array
                                              items:
                                                type: string
                                            drop:
                                              type: array
                                              items:
                                                type: string
                                        privileged:
                                          type: boolean
                                        procMount:
                                          type: string
                                          enum:
                                            - Default
                                            - Unmasked
                                        readOnlyRootFilesystem:
                                          type: boolean
                                        runAsGroup:
                                          type: integer
                                        runAsNonRoot:
                                          type: boolean
                                        runAsUser:
                                          type: integer
                                        seLinuxOptions:
                                          type: object
                                          properties:
                                            level:
                                              type: string
                                            role:
                                              type: string
                                            type:
                                              type: string
                                            user:
                                              type: string
                                        seccompProfile:
                                          type: object
                                          properties:
                                            localhostProfile:
                                              type: string
                                            type:
                                              type: string
                                              enum:
                                                - Localhost
                                                - RuntimeDefault
                                                - Unconfined
                                        windowsOptions:
                                          type: object
                                          properties:
                                            gmsaCredentialSpec:
                                              type: string
                                            gmsaCredentialSpecName:
                                              type: string
                                            hostProcess:
                                              type: boolean
                                            runAsUserName:
                                              type: string
                                    startupProbe:
                                      type: object
                                      properties:
                                        exec:
                                          type: object
                                          properties:
                                            command:
                                              type: array
                                              items:
                                                type: string
                                        failureThreshold:
                                          type: integer
                                        grpc:
                                          type: object
                                          properties:
                                            port:
                                              type: integer
                                            service:
                                              type: string
                                        httpGet:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            httpHeaders:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - name
                                                  - value
                                                properties:
                                                  name:
                                                    type: string
                                                  value:
                                                    type: string
                                            path:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                            scheme:
                                              type: string
                                              enum:
                                                - HTTP
                                                - HTTPS
                                        initialDelaySeconds:
                                          type: integer
                                        periodSeconds:
                                          type: integer
                                        successThreshold:
                                          type: integer
                                        tcpSocket:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                        terminationGracePeriodSeconds:
                                          type: integer
                                        timeoutSeconds:
                                          type: integer
                                      nullable: true
                                    stdin:
                                      type: boolean
                                    stdinOnce:
                                      type: boolean
                                    terminationMessagePath:
                                      type: string
                                    terminationMessagePolicy:
                                      type: string
                                      enum:
                                        - FallbackToLogsOnError
                                        - File
                                    tty:
                                      type: boolean
                                    volumeDevices:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - devicePath
                                        properties:
                                          devicePath:
                                            type: string
                                          name:
                                            type: string
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    volumeMounts:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - mountPath
                                        properties:
                                          mountPath:
                                            type: string
                                          mountPropagation:
                                            type: string
                                            enum:
                                              - Bidirectional
                                              - HostToContainer
                                              - None
                                          name:
                                            type: string
                                          readOnly:
                                            type: boolean
                                          recursiveReadOnly:
                                            type: string
                                          subPath:
                                            type: string
                                          subPathExpr:
                                            type: string
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    workingDir:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              dnsConfig:
                                type: object
                                properties:
                                  nameservers:
                                    type: array
                                    items:
                                      type: string
                                  options:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        name:
                                          type: string
                                        value:
                                          type: string
                                  searches:
                                    type: array
                                    items:
                                      type: string
                              dnsPolicy:
                                type: string
                                enum:
                                  - ClusterFirst
                                  - ClusterFirstWithHostNet
                                  - Default
                                  - None
                              enableServiceLinks:
                                type: boolean
                              hostAliases:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - ip
                                  properties:
                                    hostnames:
                                      type: array
                                      items:
                                        type: string
                                    ip:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              hostIPC:
                                type: boolean
                              hostNetwork:
                                type: boolean
                              hostPID:
                                type: boolean
                              hostUsers:
                                type: boolean
                              hostname:
                                type: string
                              hostnameOverride:
                                type: string
                              imagePullSecrets:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              initContainers:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    args:
                                      type: array
                                      items:
                                        type: string
                                    command:
                                      type: array
                                      items:
                                        type: string
                                    env:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - name
                                        properties:
                                          name:
                                            type: string
                                          value:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                          valueFrom:
                                            type: object
                                            properties:
                                              configMapKeyRef:
                                                type: object
                                                properties:
                                                  key:
                                                    type: string
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                              fieldRef:
                                                type: object
                                                properties:
                                                  apiVersion:
                                                    type: string
                                                  fieldPath:
                                                    type: string
                                              fileKeyRef:
                                                type: object
                                                properties:
                                                  key:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                                  path:
                                                    type: string
                                                  volumeName:
                                                    type: string
                                              resourceFieldRef:
                                                type: object
                                                properties:
                                                  containerName:
                                                    type: string
                                                  divisor:
                                                    x-kubernetes-preserve-unknown-fields: true
                                                    maxProperties: 0
                                                    maxItems: 0
                                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                  resource:
                                                    type: string
                                              secretKeyRef:
                                                type: object
                                                properties:
                                                  key:
                                                    type: string
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    envFrom:
                                      type: array
                                      items:
                                        type: object
                                        properties:
                                          configMapRef:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              optional:
                                                type: boolean
                                          prefix:
                                            type: string
                                          secretRef:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                              optional:
                                                type: boolean
                                    image:
                                      type: string
                                    imagePullPolicy:
                                      type: string
                                      enum:
                                        - Always
                                        - IfNotPresent
                                        - Never
                                    lifecycle:
                                      type: object
                                      properties:
                                        postStart:
                                          type: object
                                          properties:
                                            exec:
                                              type: object
                                              properties:
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                            httpGet:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                httpHeaders:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                      - value
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        type: string
                                                path:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                                scheme:
                                                  type: string
                                                  enum:
                                                    - HTTP
                                                    - HTTPS
                                            sleep:
                                              type: object
                                              properties:
                                                seconds:
                                                  type: integer
                                            tcpSocket:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                        preStop:
                                          type: object
                                          properties:
                                            exec:
                                              type: object
                                              properties:
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                            httpGet:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                httpHeaders:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                      - value
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        type: string
                                                path:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                                scheme:
                                                  type: string
                                                  enum:
                                                    - HTTP
                                                    - HTTPS
                                            sleep:
                                              type: object
                                              properties:
                                                seconds:
                                                  type: integer
                                            tcpSocket:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                          nullable: true
                                        stopSignal:
                                          type: string
                                          enum:
                                            - SIGABRT
                                            - SIGALRM
                                            - SIGBUS
                                            - SIGCHLD
                                            - SIGCLD
                                            - SIGCONT
                                            - SIGFPE
                                            - SIGHUP
                                            - SIGILL
                                            - SIGINT
                                            - SIGIO
                                            - SIGIOT
                                            - SIGKILL
                                            - SIGPIPE
                                            - SIGPOLL
                                            - SIGPROF
                                            - SIGPWR
                                            - SIGQUIT
                                            - SIGRTMAX
                                            - SIGRTMAX-1
                                            - SIGRTMAX-10
                                            - SIGRTMAX-11
                                            - SIGRTMAX-12
                                            - SIGRTMAX-13
                                            - SIGRTMAX-14
                                            - SIGRTMAX-2
                                            - SIGRTMAX-3
                                            - SIGRTMAX-4
                                            - SIGRTMAX-5
                                            - SIGRTMAX-6
                                            - SIGRTMAX-7
                                            - SIGRTMAX-8
                                            - SIGRTMAX-9
                                            - SIGRTMIN
                                            - SIGRTMIN+1
                                            - SIGRTMIN+10
                                            - SIGRTMIN+11
                                            - SIGRTMIN+12
                                            - SIGRTMIN+13
                                            - SIGRTMIN+14
                                            - SIGRTMIN+15
                                            - SIGRTMIN+2
                                            - SIGRTMIN+3
                                            - SIGRTMIN+4
                                            - SIGRTMIN+5
                                            - SIGRTMIN+6
                                            - SIGRTMIN+7
                                            - SIGRTMIN+8
                                            - SIGRTMIN+9
                                            - SIGSEGV
                                            - SIGSTKFLT
                                            - SIGSTOP
                                            - SIGSYS
                                            - SIGTERM
                                            - SIGTRAP
                                            - SIGTSTP
                                            - SIGTTIN
                                            - SIGTTOU
                                            - SIGURG
                                            - SIGUSR1
                                            - SIGUSR2
                                            - SIGVTALRM
                                            - SIGWINCH
                                            - SIGXCPU
                                            - SIGXFSZ
                                      nullable: true
                                    livenessProbe:
                                      type: object
                                      properties:
                                        exec:
                                          type: object
                                          properties:
                                            command:
                                              type: array
                                              items:
                                                type: string
                                        failureThreshold:
                                          type: integer
                                        grpc:
                                          type: object
                                          properties:
                                            port:
                                              type: integer
                                            service:
                                              type: string
                                        httpGet:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            httpHeaders:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - name
                                                  - value
                                                properties:
                                                  name:
                                                    type: string
                                                  value:
                                                    type: string
                                            path:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                            scheme:
                                              type: string
                                              enum:
                                                - HTTP
                                                - HTTPS
                                        initialDelaySeconds:
                                          type: integer
                                        periodSeconds:
                                          type: integer
                                        successThreshold:
                                          type: integer
                                        tcpSocket:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                        terminationGracePeriodSeconds:
                                          type: integer
                                        timeoutSeconds:
                                          type: integer
                                      nullable: true
                                    name:
                                      type: string
                                    ports:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - containerPort
                                        properties:
                                          containerPort:
                                            type: integer
                                          hostIP:
                                            type: string
                                          hostPort:
                                            type: integer
                                          name:
                                            type: string
                                          protocol:
                                            type: string
                                            enum:
                                              - SCTP
                                              - TCP
                                              - UDP
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    readinessProbe:
                                      type: object
                                      properties:
                                        exec:
                                          type: object
                                          properties:
                                            command:
                                              type: array
                                              items:
                                                type: string
                                        failureThreshold:
                                          type: integer
                                        grpc:
                                          type: object
                                          properties:
                                            port:
                                              type: integer
                                            service:
                                              type: string
                                        httpGet:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            httpHeaders:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - name
                                                  - value
                                                properties:
                                                  name:
                                                    type: string
                                                  value:
                                                    type: string
                                            path:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                            scheme:
                                              type: string
                                              enum:
                                                - HTTP
                                                - HTTPS
                                        initialDelaySeconds:
                                          type: integer
                                        periodSeconds:
                                          type: integer
                                        successThreshold:
                                          type: integer
                                        tcpSocket:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                        terminationGracePeriodSeconds:
                                          type: integer
                                        timeoutSeconds:
                                          type: integer
                                      nullable: true
                                    resizePolicy:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - resourceName
                                          - restartPolicy
                                        properties:
                                          resourceName:
                                            type: string
                                          restartPolicy:
                                            type: string
                                    resources:
                                      type: object
                                      properties:
                                        claims:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - name
                                            properties:
                                              name:
                                                type: string
                                              request:
                                                type: string
                                        limits:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        requests:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                    restartPolicy:
                                      type: string
                                    restartPolicyRules:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - action
                                        properties:
                                          action:
                                            type: string
                                          exitCodes:
                                            type: object
                                            required:
                                              - operator
                                            properties:
                                              operator:
                                                type: string
                                              values:
                                                type: array
                                                items:
                                                  type: integer
                                    securityContext:
                                      type: object
                                      properties:
                                        allowPrivilegeEscalation:
                                          type: boolean
                                        appArmorProfile:
                                          type: object
                                          properties:
                                            localhostProfile:
                                              type: string
                                            type:
                                              type: string
                                              enum:
                                                - Localhost
                                                - RuntimeDefault
                                                - Unconfined
                                        capabilities:
                                          type: object
                                          properties:
                                            add:
                                              type: array
                                              items:
                                                type: string
                                            drop:
                                              type: array
                                              items:
                                                type: string
                                        privileged:
                                          type: boolean
                                        procMount:
                                          type: string
                                          enum:
                                            - Default
                                            - Unmasked
                                        readOnlyRootFilesystem:
                                          type: boolean
                                        runAsGroup:
                                          type: integer
                                        runAsNonRoot:
                                          type: boolean
                                        runAsUser:
                                          type: integer
                                        seLinuxOptions:
                                          type: object
                                          properties:
                                            level:
                                              type: string
                                            role:
                                              type: string
                                            type:
                                              type: string
                                            user:
                                              type: string
                                        seccompProfile:
                                          type: object
                                          properties:
                                            localhostProfile:
                                              type: string
                                            type:
                                              type: string
                                              enum:
                                                - Localhost
                                                - RuntimeDefault
                                                - Unconfined
                                        windowsOptions:
                                          type: object
                                          properties:
                                            gmsaCredentialSpec:
                                              type: string
                                            gmsaCredentialSpecName:
                                              type: string
                                            hostProcess:
                                              type: boolean
                                            runAsUserName:
                                              type: string
                                    startupProbe:
                                      type: object
                                      properties:
                                        exec:
                                          type: object
                                          properties:
                                            command:
                                              type: array
                                              items:
                                                type: string
                                        failureThreshold:
                                          type: integer
                                        grpc:
                                          type: object
                                          properties:
                                            port:
                                              type: integer
                                            service:
                                              type: string
                                        httpGet:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            httpHeaders:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - name
                                                  - value
                                                properties:
                                                  name:
                                                    type: string
                                                  value:
                                                    type: string
                                            path:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                            scheme:
                                              type: string
                                              enum:
                                                - HTTP
                                                - HTTPS
                                        initialDelaySeconds:
                                          type: integer
                                        periodSeconds:
                                          type: integer
                                        successThreshold:
                                          type: integer
                                        tcpSocket:
                                          type: object
                                          properties:
                                            host:
                                              type: string
                                            port:
                                              x-kubernetes-int-or-string: true
                                        terminationGracePeriodSeconds:
                                          type: integer
                                        timeoutSeconds:
                                          type: integer
                                      nullable: true
                                    stdin:
                                      type: boolean
                                    stdinOnce:
                                      type: boolean
                                    terminationMessagePath:
                                      type: string
                                    terminationMessagePolicy:
                                      type: string
                                      enum:
                                        - FallbackToLogsOnError
                                        - File
                                    tty:
                                      type: boolean
                                    volumeDevices:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - devicePath
                                        properties:
                                          devicePath:
                                            type: string
                                          name:
                                            type: string
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    volumeMounts:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - mountPath
                                        properties:
                                          mountPath:
                                            type: string
                                          mountPropagation:
                                            type: string
                                            enum:
                                              - Bidirectional
                                              - HostToContainer
                                              - None
                                          name:
                                            type: string
                                          readOnly:
                                            type: boolean
                                          recursiveReadOnly:
                                            type: string
                                          subPath:
                                            type: string
                                          subPathExpr:
                                            type: string
                                          $patch:
                                            type: string
                                            enum:
                                              - delete
                                    workingDir:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              nodeName:
                                type: string
                              nodeSelector:
                                type: object
                                additionalProperties:
                                  type: string
                              os:
                                type: object
                                properties:
                                  name:
                                    type: string
                              overhead:
                                type: object
                                additionalProperties:
                                  x-kubernetes-preserve-unknown-fields: true
                                  maxProperties: 0
                                  maxItems: 0
                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                              preemptionPolicy:
                                type: string
                                enum:
                                  - Never
                                  - PreemptLowerPriority
                              priority:
                                type: integer
                              priorityClassName:
                                type: string
                              readinessGates:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - conditionType
                                  properties:
                                    conditionType:
                                      type: string
                              resourceClaims:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    resourceClaimName:
                                      type: string
                                    resourceClaimTemplateName:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              resources:
                                type: object
                                properties:
                                  claims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        request:
                                          type: string
                                  limits:
                                    type: object
                                    additionalProperties:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  requests:
                                    type: object
                                    additionalProperties:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                              restartPolicy:
                                type: string
                                enum:
                                  - Always
                                  - Never
                                  - OnFailure
                              runtimeClassName:
                                type: string
                              schedulerName:
                                type: string
                              schedulingGates:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    name:
                                      type: string
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              securityContext:
                                type: object
                                properties:
                                  appArmorProfile:
                                    type: object
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                        enum:
                                          - Localhost
                                          - RuntimeDefault
                                          - Unconfined
                                  fsGroup:
                                    type: integer
                                  fsGroupChangePolicy:
                                    type: string
                                    enum:
                                      - Always
                                      - OnRootMismatch
                                  runAsGroup:
                                    type: integer
                                  runAsNonRoot:
                                    type: boolean
                                  runAsUser:
                                    type: integer
                                  seLinuxChangePolicy:
                                    type: string
                                  seLinuxOptions:
                                    type: object
                                    properties:
                                      level:
                                        type: string
                                      role:
                                        type: string
                                      type:
                                        type: string
                                      user:
                                        type: string
                                  seccompProfile:
                                    type: object
                                    properties:
                                      localhostProfile:
                                        type: string
                                      type:
                                        type: string
                                        enum:
                                          - Localhost
                                          - RuntimeDefault
                                          - Unconfined
                                  supplementalGroups:
                                    type: array
                                    items:
                                      type: integer
                                  supplementalGroupsPolicy:
                                    type: string
                                    enum:
                                      - Merge
                                      - Strict
                                  sysctls:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                        - value
                                      properties:
                                        name:
                                          type: string
                                        value:
                                          type: string
                                  windowsOptions:
                                    type: object
                                    properties:
                                      gmsaCredentialSpec:
                                        type: string
                                      gmsaCredentialSpecName:
                                        type: string
                                      hostProcess:
                                        type: boolean
                                      runAsUserName:
                                        type: string
                              serviceAccount:
                                type: string
                              serviceAccountName:
                                type: string
                              setHostnameAsFQDN:
                                type: boolean
                              shareProcessNamespace:
                                type: boolean
                              subdomain:
                                type: string
                              terminationGracePeriodSeconds:
                                type: integer
                              tolerations:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    effect:
                                      type: string
                                      enum:
                                        - NoExecute
                                        - NoSchedule
                                        - PreferNoSchedule
                                    key:
                                      type: string
                                    operator:
                                      type: string
                                      enum:
                                        - Equal
                                        - Exists
                                    tolerationSeconds:
                                      type: integer
                                    value:
                                      type: string
                              topologySpreadConstraints:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - topologyKey
                                  properties:
                                    labelSelector:
                                      type: object
                                      properties:
                                        matchExpressions:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - key
                                              - operator
                                            properties:
                                              key:
                                                type: string
                                              operator:
                                                type: string
                                              values:
                                                type: array
                                                items:
                                                  type: string
                                        matchLabels:
                                          type: object
                                          additionalProperties:
                                            type: string
                                    matchLabelKeys:
                                      type: array
                                      items:
                                        type: string
                                    maxSkew:
                                      type: integer
                                    minDomains:
                                      type: integer
                                    nodeAffinityPolicy:
                                      type: string
                                      enum:
                                        - Honor
                                        - Ignore
                                    nodeTaintsPolicy:
                                      type: string
                                      enum:
                                        - Honor
                                        - Ignore
                                    topologyKey:
                                      type: string
                                    whenUnsatisfiable:
                                      type: string
                                      enum:
                                        - DoNotSchedule
                                        - ScheduleAnyway
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                              volumes:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - name
                                  properties:
                                    awsElasticBlockStore:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    azureDisk:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    azureFile:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    cephfs:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    cinder:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    configMap:
                                      type: object
                                      properties:
                                        defaultMode:
                                          type: integer
                                        items:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - key
                                              - path
                                            properties:
                                              key:
                                                type: string
                                              mode:
                                                type: integer
                                              path:
                                                type: string
                                        name:
                                          type: string
                                        optional:
                                          type: boolean
                                    csi:
                                      type: object
                                      properties:
                                        driver:
                                          type: string
                                        fsType:
                                          type: string
                                        nodePublishSecretRef:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                        readOnly:
                                          type: boolean
                                        volumeAttributes:
                                          type: object
                                          additionalProperties:
                                            type: string
                                    downwardAPI:
                                      type: object
                                      properties:
                                        defaultMode:
                                          type: integer
                                        items:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - path
                                            properties:
                                              fieldRef:
                                                type: object
                                                required:
                                                  - fieldPath
                                                properties:
                                                  apiVersion:
                                                    type: string
                                                  fieldPath:
                                                    type: string
                                              mode:
                                                type: integer
                                              path:
                                                type: string
                                              resourceFieldRef:
                                                type: object
                                                required:
                                                  - resource
                                                properties:
                                                  containerName:
                                                    type: string
                                                  divisor:
                                                    x-kubernetes-preserve-unknown-fields: true
                                                    maxProperties: 0
                                                    maxItems: 0
                                                    pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                  resource:
                                                    type: string
                                    emptyDir:
                                      type: object
                                      properties:
                                        medium:
                                          type: string
                                        sizeLimit:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                    ephemeral:
                                      type: object
                                      properties:
                                        volumeClaimTemplate:
                                          type: object
                                          properties:
                                            metadata:
                                              type: object
                                              properties:
                                                name:
                                                  type: string
                                                labels:
                                                  type: object
                                                  additionalProperties:
                                                    type: string
                                                annotations:
                                                  type: object
                                                  additionalProperties:
                                                    type: string
                                                creationTimestamp:
                                                  type: string
                                            spec:
                                              type: object
                                              properties:
                                                accessModes:
                                                  type: array
                                                  items:
                                                    type: string
                                                    enum:
                                                      - ReadOnlyMany
                                                      - ReadWriteMany
                                                      - ReadWriteOnce
                                                      - ReadWriteOncePod
                                                dataSource:
                                                  type: object
                                                  properties:
                                                    apiGroup:
                                                      type: string
                                                    kind:
                                                      type: string
                                                    name:
                                                      type: string
                                                dataSourceRef:
                                                  type: object
                                                  properties:
                                                    apiGroup:
                                                      type: string
                                                    kind:
                                                      type: string
                                                    name:
                                                      type: string
                                                    namespace:
                                                      type: string
                                                resources:
                                                  type: object
                                                  properties:
                                                    limits:
                                                      type: object
                                                      additionalProperties:
                                                        x-kubernetes-preserve-unknown-fields: true
                                                        maxProperties: 0
                                                        maxItems: 0
                                                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                    requests:
                                                      type: object
                                                      additionalProperties:
                                                        x-kubernetes-preserve-unknown-fields: true
                                                        maxProperties: 0
                                                        maxItems: 0
                                                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                selector:
                                                  type: object
                                                  properties:
                                                    matchExpressions:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - operator
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: string
                                                    matchLabels:
                                                      type: object
                                                      additionalProperties:
                                                        type: string
                                                storageClassName:
                                                  type: string
                                                volumeAttributesClassName:
                                                  type: string
                                                volumeMode:
                                                  type: string
                                                  enum:
                                                    - Block
                                                    - Filesystem
                                                volumeName:
                                                  type: string
                                    fc:
                                      type: object
                                      properties:
                                        fsType:
                                          type: string
                                        lun:
                                          type: integer
                                        readOnly:
                                          type: boolean
                                        targetWWNs:
                                          type: array
                                          items:
                                            type: string
                                        wwids:
                                          type: array
                                          items:
                                            type: string
                                    flexVolume:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    flocker:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    gcePersistentDisk:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    gitRepo:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    glusterfs:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    hostPath:
                                      type: object
                                      properties:
                                        path:
                                          type: string
                                        type:
                                          type: string
                                          enum:
                                            - ""
                                            - BlockDevice
                                            - CharDevice
                                            - Directory
                                            - DirectoryOrCreate
                                            - File
                                            - FileOrCreate
                                            - Socket
                                    image:
                                      type: object
                                      properties:
                                        pullPolicy:
                                          type: string
                                          enum:
                                            - Always
                                            - IfNotPresent
                                            - Never
                                        reference:
                                          type: string
                                    iscsi:
                                      type: object
                                      properties:
                                        chapAuthDiscovery:
                                          type: boolean
                                        chapAuthSession:
                                          type: boolean
                                        fsType:
                                          type: string
                                        initiatorName:
                                          type: string
                                        iqn:
                                          type: string
                                        iscsiInterface:
                                          type: string
                                        lun:
                                          type: integer
                                        portals:
                                          type: array
                                          items:
                                            type: string
                                        readOnly:
                                          type: boolean
                                        secretRef:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                        targetPortal:
                                          type: string
                                    name:
                                      type: string
                                    nfs:
                                      type: object
                                      properties:
                                        path:
                                          type: string
                                        readOnly:
                                          type: boolean
                                        server:
                                          type: string
                                    persistentVolumeClaim:
                                      type: object
                                      properties:
                                        claimName:
                                          type: string
                                        readOnly:
                                          type: boolean
                                    photonPersistentDisk:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    portworxVolume:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    projected:
                                      type: object
                                      properties:
                                        defaultMode:
                                          type: integer
                                        sources:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              clusterTrustBundle:
                                                type: object
                                                required:
                                                  - path
                                                properties:
                                                  labelSelector:
                                                    type: object
                                                    properties:
                                                      matchExpressions:
                                                        type: array
                                                        items:
                                                          type: object
                                                          required:
                                                            - key
                                                            - operator
                                                          properties:
                                                            key:
                                                              type: string
                                                            operator:
                                                              type: string
                                                            values:
                                                              type: array
                                                              items:
                                                                type: string
                                                      matchLabels:
                                                        type: object
                                                        additionalProperties:
                                                          type: string
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                                  path:
                                                    type: string
                                                  signerName:
                                                    type: string
                                              configMap:
                                                type: object
                                                properties:
                                                  items:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - key
                                                        - path
                                                      properties:
                                                        key:
                                                          type: string
                                                        mode:
                                                          type: integer
                                                        path:
                                                          type: string
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                              downwardAPI:
                                                type: object
                                                properties:
                                                  items:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - path
                                                      properties:
                                                        fieldRef:
                                                          type: object
                                                          required:
                                                            - fieldPath
                                                          properties:
                                                            apiVersion:
                                                              type: string
                                                            fieldPath:
                                                              type: string
                                                        mode:
                                                          type: integer
                                                        path:
                                                          type: string
                                                        resourceFieldRef:
                                                          type: object
                                                          required:
                                                            - resource
                                                          properties:
                                                            containerName:
                                                              type: string
                                                            divisor:
                                                              x-kubernetes-preserve-unknown-fields: true
                                                              maxProperties: 0
                                                              maxItems: 0
                                                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                            resource:
                                                              type: string
                                              podCertificate:
                                                type: object
                                                required:
                                                  - signerName
                                                  - keyType
                                                properties:
                                                  certificateChainPath:
                                                    type: string
                                                  credentialBundlePath:
                                                    type: string
                                                  keyPath:
                                                    type: string
                                                  keyType:
                                                    type: string
                                                  maxExpirationSeconds:
                                                    type: integer
                                                  signerName:
                                                    type: string
                                              secret:
                                                type: object
                                                properties:
                                                  items:
                                                    type: array
                                                    items:
                                                      type: object
                                                      required:
                                                        - key
                                                        - path
                                                      properties:
                                                        key:
                                                          type: string
                                                        mode:
                                                          type: integer
                                                        path:
                                                          type: string
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                              serviceAccountToken:
                                                type: object
                                                required:
                                                  - path
                                                properties:
                                                  audience:
                                                    type: string
                                                  expirationSeconds:
                                                    type: integer
                                                  path:
                                                    type: string
                                    quobyte:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    rbd:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    scaleIO:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    secret:
                                      type: object
                                      properties:
                                        defaultMode:
                                          type: integer
                                        items:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - key
                                              - path
                                            properties:
                                              key:
                                                type: string
                                              mode:
                                                type: integer
                                              path:
                                                type: string
                                        optional:
                                          type: boolean
                                        secretName:
                                          type: string
                                    storageos:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    vsphereVolume:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                    $patch:
                                      type: string
                                      enum:
                                        - delete
                      schedule:
                        type: string
                        maxLength: 253
                        pattern: ^\s*(@[a-z]+( \S+)?|([-0-9A-Za-z*?,/]+\s+){4}[-0-9A-Za-z*?,/]+)\s*$
                        description: When a CronJob runs, in cron format.
                      jobSpec:
                        type: object
                        properties:
                          completions:
                            type: integer
                            minimum: 0
                            maximum: 2147483647
                            description: How many pods must succeed.
                          parallelism:
                            type: integer
                            minimum: 0
                            maximum: 2147483647
                            description: How many pods run at once.
                          backoffLimit:
                            type: integer
                            minimum: 0
                            maximum: 2147483647
                            description: How often a failed pod is tried again.
                          restartPolicy:
                            type: string
                            enum:
                              - Never
                              - OnFailure
                            description: As in a pod.
                        description: For a Job or a CronJob.
                      statefulSpec:
                        type: object
                        properties:
                          serviceName:
                            type: string
                            maxLength: 63
                            pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                            description: The headless Service's exact name.
                          volumeClaimTemplates:
                            type: array
                            items:
                              type: object
                              properties:
                                apiVersion:
                                  type: string
                                kind:
                                  type: string
                                metadata:
                                  type: object
                                  properties:
                                    name:
                                      type: string
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                    creationTimestamp:
                                      type: string
                                spec:
                                  type: object
                                  properties:
                                    accessModes:
                                      type: array
                                      items:
                                        type: string
                                        enum:
                                          - ReadOnlyMany
                                          - ReadWriteMany
                                          - ReadWriteOnce
                                          - ReadWriteOncePod
                                    dataSource:
                                      type: object
                                      required:
                                        - kind
                                        - name
                                      properties:
                                        apiGroup:
                                          type: string
                                        kind:
                                          type: string
                                        name:
                                          type: string
                                    dataSourceRef:
                                      type: object
                                      required:
                                        - kind
                                        - name
                                      properties:
                                        apiGroup:
                                          type: string
                                        kind:
                                          type: string
                                        name:
                                          type: string
                                        namespace:
                                          type: string
                                    resources:
                                      type: object
                                      properties:
                                        limits:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        requests:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                    selector:
                                      type: object
                                      properties:
                                        matchExpressions:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - key
                                              - operator
                                            properties:
                                              key:
                                                type: string
                                              operator:
                                                type: string
                                              values:
                                                type: array
                                                items:
                                                  type: string
                                        matchLabels:
                                          type: object
                                          additionalProperties:
                                            type: string
                                    storageClassName:
                                      type: string
                                    volumeAttributesClassName:
                                      type: string
                                    volumeMode:
                                      type: string
                                      enum:
                                        - Block
                                        - Filesystem
                                    volumeName:
                                      type: string
                              required:
                                - metadata
                                - spec
                            maxItems: 32
                            description: As in a StatefulSet.
                          mounts:
                            type: object
                            additionalProperties:
                              type: string
                              maxLength: 1024
                              pattern: ^/
                              description: Where the claim is mounted.
                            maxProperties: 32
                            description: From the name of a claim template to its path in the container.
                        description: For a StatefulSet.
                      overrides:
                        type: object
                        properties:
                          minReadySeconds:
                            type: integer
                          paused:
                            type: boolean
                          progressDeadlineSeconds:
                            type: integer
                          replicas:
                            type: integer
                          revisionHistoryLimit:
                            type: integer
                          selector:
                            type: object
                            x-kubernetes-preserve-unknown-fields: true
                          strategy:
                            type: object
                            properties:
                              rollingUpdate:
                                type: object
                                properties:
                                  maxSurge:
                                    x-kubernetes-int-or-string: true
                                  maxUnavailable:
                                    x-kubernetes-int-or-string: true
                              type:
                                type: string
                                enum:
                                  - Recreate
                                  - RollingUpdate
                          template:
                            type: object
                            properties:
                              metadata:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  labels:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  annotations:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  creationTimestamp:
                                    type: string
                              spec:
                                type: object
                                properties:
                                  activeDeadlineSeconds:
                                    type: integer
                                  affinity:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  automountServiceAccountToken:
                                    type: boolean
                                  containers:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        args:
                                          type: array
                                          items:
                                            type: string
                                        command:
                                          type: array
                                          items:
                                            type: string
                                        env:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - name
                                            properties:
                                              name:
                                                type: string
                                              value:
                                                x-kubernetes-preserve-unknown-fields: true
                                                maxProperties: 0
                                                maxItems: 0
                                              valueFrom:
                                                type: object
                                                properties:
                                                  configMapKeyRef:
                                                    type: object
                                                    properties:
                                                      key:
                                                        type: string
                                                      name:
                                                        type: string
                                                      optional:
                                                        type: boolean
                                                  fieldRef:
                                                    type: object
                                                    properties:
                                                      apiVersion:
                                                        type: string
                                                      fieldPath:
                                                        type: string
                                                  fileKeyRef:
                                                    type: object
                                                    properties:
                                                      key:
                                                        type: string
                                                      optional:
                                                        type: boolean
                                                      path:
                                                        type: string
                                                      volumeName:
                                                        type: string
                                                  resourceFieldRef:
                                                    type: object
                                                    properties:
                                                      containerName:
                                                        type: string
                                                      divisor:
                                                        x-kubernetes-preserve-unknown-fields: true
                                                        maxProperties: 0
                                                        maxItems: 0
                                                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                      resource:
                                                        type: string
                                                  secretKeyRef:
                                                    type: object
                                                    properties:
                                                      key:
                                                        type: string
                                                      name:
                                                        type: string
                                                      optional:
                                                        type: boolean
                                              $patch:
                                                type: string
                                                enum:
                                                  - delete
                                        envFrom:
                                          type: array
                                          items:
                                            type: object
                                            properties:
                                              configMapRef:
                                                type: object
                                                properties:
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                              prefix:
                                                type: string
                                              secretRef:
                                                type: object
                                                properties:
                                                  name:
                                                    type: string
                                                  optional:
                                                    type: boolean
                                        image:
                                          type: string
                                        imagePullPolicy:
                                          type: string
                                          enum:
                                            - Always
                                            - IfNotPresent
                                            - Never
                                        lifecycle:
                                          type: object
                                          properties:
                                            postStart:
                                              type: object
                                              properties:
                                                exec:
                                                  type: object
                                                  properties:
                                                    command:
                                                      type: array
                                                      items:
                                                        type: string
                                                httpGet:
                                                  type: object
                                                  properties:
                                                    host:
                                                      type: string
                                                    httpHeaders:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - name
                                                          - value
                                                        properties:
                                                          name:
                                                            type: string
                                                          value:
                                                            type: string
                                                    path:
                                                      type: string
                                                    port:
                                                      x-kubernetes-int-or-string: true
                                                    scheme:
                                                      type: string
                                                      enum:
                                                        - HTTP
                                                        - HTTPS
                                                sleep:
                                                  type: object
                                                  properties:
                                                    seconds:
                                                      type: integer
                                                tcpSocket:
                                                  type: object
                                                  properties:
                                                    host:
                                                      type: string
                                                    port:
                                                      x-kubernetes-int-or-string: true
                                            preStop:
                                              type: object
                                              properties:
                                                exec:
                                                  type: object
                                                  properties:
                                                    command:
                                                      type: array
                                                      items:
                                                        type: string
                                                httpGet:
                                                  type: object
                                                  properties:
                                                    host:
                                                      type: string
                                                    httpHeaders:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - name
                                                          - value
                                                        properties:
                                                          name:
                                                            type: string
                                                          value:
                                                            type: string
                                                    path:
                                                      type: string
                                                    port:
                                                      x-kubernetes-int-or-string: true
                                                    scheme:
                                                      type: string
                                                      enum:
                                                        - HTTP
                                                        - HTTPS
                                                sleep:
                                                  type: object
                                                  properties:
                                                    seconds:
                                                      type: integer
                                                tcpSocket:
                                                  type: object
                                                  properties:
                                                    host:
                                                      type: string
                                                    port:
                                                      x-kubernetes-int-or-string: true
                                              nullable: true
                                            stopSignal:
                                              type: string
                                              enum:
                                                - SIGABRT
                                                - SIGALRM
                                                - SIGBUS
                                                - SIGCHLD
                                                - SIGCLD
                                                - SIGCONT
                                                - SIGFPE
                                                - SIGHUP
                                                - SIGILL
                                                - SIGINT
                                                - SIGIO
                                                - SIGIOT
                                                - SIGKILL
                                                - SIGPIPE
                                                - SIGPOLL
                                                - SIGPROF
                                                - SIGPWR
                                                - SIGQUIT
                                                - SIGRTMAX
                                                - SIGRTMAX-1
                                                - SIGRTMAX-10
                                                - SIGRTMAX-11
                                                - SIGRTMAX-12
                                                - SIGRTMAX-13
                                                - SIGRTMAX-14
                                                - SIGRTMAX-2
                                                - SIGRTMAX-3
                                                - SIGRTMAX-4
                                                - SIGRTMAX-5
                                                - SIGRTMAX-6
                                                - SIGRTMAX-7
                                                - SIGRTMAX-8
                                                - SIGRTMAX-9
                                                - SIGRTMIN
                                                - SIGRTMIN+1
                                                - SIGRTMIN+10
                                                - SIGRTMIN+11
                                                - SIGRTMIN+12
                                                - SIGRTMIN+13
                                                - SIGRTMIN+14
                                                - SIGRTMIN+15
                                                - SIGRTMIN+2
                                                - SIGRTMIN+3
                                                - SIGRTMIN+4
                                                - SIGRTMIN+5
                                                - SIGRTMIN+6
                                                - SIGRTMIN+7
                                                - SIGRTMIN+8
                                                - SIGRTMIN+9
                                                - SIGSEGV
                                                - SIGSTKFLT
                                                - SIGSTOP
                                                - SIGSYS
                                                - SIGTERM
                                                - SIGTRAP
                                                - SIGTSTP
                                                - SIGTTIN
                                                - SIGTTOU
                                                - SIGURG
                                                - SIGUSR1
                                                - SIGUSR2
                                                - SIGVTALRM
                                                - SIGWINCH
                                                - SIGXCPU
                                                - SIGXFSZ
                                          nullable: true
                                        livenessProbe:
                                          type: object
                                          properties:
                                            exec:
                                              type: object
                                              properties:
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                            failureThreshold:
                                              type: integer
                                            grpc:
                                              type: object
                                              properties:
                                                port:
                                                  type: integer
                                                service:
                                                  type: string
                                            httpGet:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                httpHeaders:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                      - value
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        type: string
                                                path:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                                scheme:
                                                  type: string
                                                  enum:
                                                    - HTTP
                                                    - HTTPS
                                            initialDelaySeconds:
                                              type: integer
                                            periodSeconds:
                                              type: integer
                                            successThreshold:
                                              type: integer
                                            tcpSocket:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                            terminationGracePeriodSeconds:
                                              type: integer
                                            timeoutSeconds:
                                              type: integer
                                          nullable: true
                                        name:
                                          type: string
                                        ports:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - containerPort
                                            properties:
                                              containerPort:
                                                type: integer
                                              hostIP:
                                                type: string
                                              hostPort:
                                                type: integer
                                              name:
                                                type: string
                                              protocol:
                                                type: string
                                                enum:
                                                  - SCTP
                                                  - TCP
                                                  - UDP
                                              $patch:
                                                type: string
                                                enum:
                                                  - delete
                                        readinessProbe:
                                          type: object
                                          properties:
                                            exec:
                                              type: object
                                              properties:
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                            failureThreshold:
                                              type: integer
                                            grpc:
                                              type: object
                                              properties:
                                                port:
                                                  type: integer
                                                service:
                                                  type: string
                                            httpGet:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                httpHeaders:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                      - value
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        type: string
                                                path:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                                scheme:
                                                  type: string
                                                  enum:
                                                    - HTTP
                                                    - HTTPS
                                            initialDelaySeconds:
                                              type: integer
                                            periodSeconds:
                                              type: integer
                                            successThreshold:
                                              type: integer
                                            tcpSocket:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                            terminationGracePeriodSeconds:
                                              type: integer
                                            timeoutSeconds:
                                              type: integer
                                          nullable: true
                                        resizePolicy:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - resourceName
                                              - restartPolicy
                                            properties:
                                              resourceName:
                                                type: string
                                              restartPolicy:
                                                type: string
                                        resources:
                                          type: object
                                          properties:
                                            claims:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - name
                                                properties:
                                                  name:
                                                    type: string
                                                  request:
                                                    type: string
                                            limits:
                                              type: object
                                              additionalProperties:
                                                x-kubernetes-preserve-unknown-fields: true
                                                maxProperties: 0
                                                maxItems: 0
                                                pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                            requests:
                                              type: object
                                              additionalProperties:
                                                x-kubernetes-preserve-unknown-fields: true
                                                maxProperties: 0
                                                maxItems: 0
                                                pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        restartPolicy:
                                          type: string
                                        restartPolicyRules:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - action
                                            properties:
                                              action:
                                                type: string
                                              exitCodes:
                                                type: object
                                                required:
                                                  - operator
                                                properties:
                                                  operator:
                                                    type: string
                                                  values:
                                                    type: array
                                                    items:
                                                      type: integer
                                        securityContext:
                                          type: object
                                          properties:
                                            allowPrivilegeEscalation:
                                              type: boolean
                                            appArmorProfile:
                                              type: object
                                              properties:
                                                localhostProfile:
                                                  type: string
                                                type:
                                                  type: string
                                                  enum:
                                                    - Localhost
                                                    - RuntimeDefault
                                                    - Unconfined
                                            capabilities:
                                              type: object
                                              properties:
                                                add:
                                                  type: array
                                                  items:
                                                    type: string
                                                drop:
                                                  type: array
                                                  items:
                                                    type: string
                                            privileged:
                                              type: boolean
                                            procMount:
                                              type: string
                                              enum:
                                                - Default
                                                - Unmasked
                                            readOnlyRootFilesystem:
                                              type: boolean
                                            runAsGroup:
                                              type: integer
                                            runAsNonRoot:
                                              type: boolean
                                            runAsUser:
                                              type: integer
                                            seLinuxOptions:
                                              type: object
                                              properties:
                                                level:
                                                  type: string
                                                role:
                                                  type: string
                                                type:
                                                  type: string
                                                user:
                                                  type: string
                                            seccompProfile:
                                              type: object
                                              properties:
                                                localhostProfile:
                                                  type: string
                                                type:
                                                  type: string
                                                  enum:
                                                    - Localhost
                                                    - RuntimeDefault
                                                    - Unconfined
                                            windowsOptions:
                                              type: object
                                              properties:
                                                gmsaCredentialSpec:
                                                  type: string
                                                gmsaCredentialSpecName:
                                                  type: string
                                                hostProcess:
                                                  type: boolean
                                                runAsUserName:
                                                  type: string
                                        startupProbe:
                                          type: object
                                          properties:
                                            exec:
                                              type: object
                                              properties:
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                            failureThreshold:
                                              type: integer
                                            grpc:
                                              type: object
                                              properties:
                                                port:
                                                  type: integer
                                                service:
                                                  type: string
                                            httpGet:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                httpHeaders:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                      - value
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        type: string
                                                path:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                                scheme:
                                                  type: string
                                                  enum:
                                                    - HTTP
                                                    - HTTPS
                                            initialDelaySeconds:
                                              type: integer
                                            periodSeconds:
                                              type: integer
                                            successThreshold:
                                              type: integer
                                            tcpSocket:
                                              type: object
                                              properties:
                                                host:
                                                  type: string
                                                port:
                                                  x-kubernetes-int-or-string: true
                                            terminationGracePeriodSeconds:
                                              type: integer
                                            timeoutSeconds:
                                              type: integer
                                          nullable: true
                                        stdin:
                                          type: boolean
                                        stdinOnce:
                                          type: boolean
                                        terminationMessagePath:
                                          type: string
                                        terminationMessagePolicy:
                                          type: string
                                          enum:
                                            - FallbackToLogsOnError
                                            - File
                                        tty:
                                          type: boolean
                                        volumeDevices:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - devicePath
                                            properties:
                                              devicePath:
                                                type: string
                                              name:
                                                type: string
                                              $patch:
                                                type: string
                                                enum:
                                                  - delete
                                        volumeMounts:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - mountPath
                                            properties:
                                              mountPath:
                                                type: string
                                              mountPropagation:
                                                type: string
                                                enum:
                                                  - Bidirectional
                                                  - HostToContainer
                                                  - None
                                              name:
                                                type: string
                                              readOnly:
                                                type: boolean
                                              recursiveReadOnly:
                                                type: string
                                              subPath:
                                                type: string
                                              subPathExpr:
                                                type: string
                                              $patch:
                                                type: string
                                                enum:
                                                  - delete
                                        workingDir:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  dnsConfig:
                                    type: object
                                    properties:
                                      nameservers:
                                        type: array
                                        items:
                                          type: string
                                      options:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      searches:
                                        type: array
                                        items:
                                          type: string
                                  dnsPolicy:
                                    type: string
                                    enum:
                                      - ClusterFirst
                                      - ClusterFirstWithHostNet
                                      - Default
                                      - None
                                  enableServiceLinks:
                                    type: boolean
                                  hostAliases:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - ip
                                      properties:
                                        hostnames:
                                          type: array
                                          items:
                                            type: string
                                        ip:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  hostIPC:
                                    type: boolean
                                  hostNetwork:
                                    type: boolean
                                  hostPID:
                                    type: boolean
                                  hostUsers:
                                    type: boolean
                                  hostname:
                                    type: string
                                  hostnameOverride:
                                    type: string
                                  imagePullSecrets:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  initContainers:
                                    type: array
                                    items:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                                  nodeName:
                                    type: string
                                  nodeSelector:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  os:
                                    type: object
                                    properties:
                                      name:
                                        type: string
                                  overhead:
                                    type: object
                                    additionalProperties:
                                      x-kubernetes-preserve-unknown-fields: true
                                      maxProperties: 0
                                      maxItems: 0
                                      pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  preemptionPolicy:
                                    type: string
                                    enum:
                                      - Never
                                      - PreemptLowerPriority
                                  priority:
                                    type: integer
                                  priorityClassName:
                                    type: string
                                  readinessGates:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - conditionType
                                      properties:
                                        conditionType:
                                          type: string
                                  resourceClaims:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        resourceClaimName:
                                          type: string
                                        resourceClaimTemplateName:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  resources:
                                    type: object
                                    properties:
                                      claims:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                          properties:
                                            name:
                                              type: string
                                            request:
                                              type: string
                                      limits:
                                        type: object
                                        additionalProperties:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                      requests:
                                        type: object
                                        additionalProperties:
                                          x-kubernetes-preserve-unknown-fields: true
                                          maxProperties: 0
                                          maxItems: 0
                                          pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                  restartPolicy:
                                    type: string
                                    enum:
                                      - Always
                                      - Never
                                      - OnFailure
                                  runtimeClassName:
                                    type: string
                                  schedulerName:
                                    type: string
                                  schedulingGates:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - name
                                      properties:
                                        name:
                                          type: string
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  securityContext:
                                    type: object
                                    properties:
                                      appArmorProfile:
                                        type: object
                                        properties:
                                          localhostProfile:
                                            type: string
                                          type:
                                            type: string
                                            enum:
                                              - Localhost
                                              - RuntimeDefault
                                              - Unconfined
                                      fsGroup:
                                        type: integer
                                      fsGroupChangePolicy:
                                        type: string
                                        enum:
                                          - Always
                                          - OnRootMismatch
                                      runAsGroup:
                                        type: integer
                                      runAsNonRoot:
                                        type: boolean
                                      runAsUser:
                                        type: integer
                                      seLinuxChangePolicy:
                                        type: string
                                      seLinuxOptions:
                                        type: object
                                        properties:
                                          level:
                                            type: string
                                          role:
                                            type: string
                                          type:
                                            type: string
                                          user:
                                            type: string
                                      seccompProfile:
                                        type: object
                                        properties:
                                          localhostProfile:
                                            type: string
                                          type:
                                            type: string
                                            enum:
                                              - Localhost
                                              - RuntimeDefault
                                              - Unconfined
                                      supplementalGroups:
                                        type: array
                                        items:
                                          type: integer
                                      supplementalGroupsPolicy:
                                        type: string
                                        enum:
                                          - Merge
                                          - Strict
                                      sysctls:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - name
                                            - value
                                          properties:
                                            name:
                                              type: string
                                            value:
                                              type: string
                                      windowsOptions:
                                        type: object
                                        properties:
                                          gmsaCredentialSpec:
                                            type: string
                                          gmsaCredentialSpecName:
                                            type: string
                                          hostProcess:
                                            type: boolean
                                          runAsUserName:
                                            type: string
                                  serviceAccount:
                                    type: string
                                  serviceAccountName:
                                    type: string
                                  setHostnameAsFQDN:
                                    type: boolean
                                  shareProcessNamespace:
                                    type: boolean
                                  subdomain:
                                    type: string
                                  terminationGracePeriodSeconds:
                                    type: integer
                                  tolerations:
                                    type: array
                                    items:
                                      type: object
                                      properties:
                                        effect:
                                          type: string
                                          enum:
                                            - NoExecute
                                            - NoSchedule
                                            - PreferNoSchedule
                                        key:
                                          type: string
                                        operator:
                                          type: string
                                          enum:
                                            - Equal
                                            - Exists
                                        tolerationSeconds:
                                          type: integer
                                        value:
                                          type: string
                                  topologySpreadConstraints:
                                    type: array
                                    items:
                                      type: object
                                      required:
                                        - topologyKey
                                      properties:
                                        labelSelector:
                                          type: object
                                          properties:
                                            matchExpressions:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - key
                                                  - operator
                                                properties:
                                                  key:
                                                    type: string
                                                  operator:
                                                    type: string
                                                  values:
                                                    type: array
                                                    items:
                                                      type: string
                                            matchLabels:
                                              type: object
                                              additionalProperties:
                                                type: string
                                        matchLabelKeys:
                                          type: array
                                          items:
                                            type: string
                                        maxSkew:
                                          type: integer
                                        minDomains:
                                          type: integer
                                        nodeAffinityPolicy:
                                          type: string
                                          enum:
                                            - Honor
                                            - Ignore
                                        nodeTaintsPolicy:
                                          type: string
                                          enum:
                                            - Honor
                                            - Ignore
                                        topologyKey:
                                          type: string
                                        whenUnsatisfiable:
                                          type: string
                                          enum:
                                            - DoNotSchedule
                                            - ScheduleAnyway
                                        $patch:
                                          type: string
                                          enum:
                                            - delete
                                  volumes:
                                    type: array
                                    items:
                                      type: object
                                      x-kubernetes-preserve-unknown-fields: true
                          ordinals:
                            type: object
                            properties:
                              start:
                                type: integer
                          persistentVolumeClaimRetentionPolicy:
                            type: object
                            properties:
                              whenDeleted:
                                type: string
                              whenScaled:
                                type: string
                          podManagementPolicy:
                            type: string
                            enum:
                              - OrderedReady
                              - Parallel
                          serviceName:
                            type: string
                          updateStrategy:
                            type: object
                            properties:
                              rollingUpdate:
                                type: object
                                properties:
                                  maxUnavailable:
                                    x-kubernetes-int-or-string: true
                                  partition:
                                    type: integer
                                  maxSurge:
                                    x-kubernetes-int-or-string: true
                              type:
                                type: string
                                enum:
                                  - OnDelete
                                  - RollingUpdate
                          volumeClaimTemplates:
                            type: array
                            items:
                              type: object
                              properties:
                                apiVersion:
                                  type: string
                                kind:
                                  type: string
                                metadata:
                                  type: object
                                  properties:
                                    name:
                                      type: string
                                    labels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                    annotations:
                                      type: object
                                      additionalProperties:
                                        type: string
                                    creationTimestamp:
                                      type: string
                                spec:
                                  type: object
                                  properties:
                                    accessModes:
                                      type: array
                                      items:
                                        type: string
                                        enum:
                                          - ReadOnlyMany
                                          - ReadWriteMany
                                          - ReadWriteOnce
                                          - ReadWriteOncePod
                                    dataSource:
                                      type: object
                                      required:
                                        - kind
                                        - name
                                      properties:
                                        apiGroup:
                                          type: string
                                        kind:
                                          type: string
                                        name:
                                          type: string
                                    dataSourceRef:
                                      type: object
                                      required:
                                        - kind
                                        - name
                                      properties:
                                        apiGroup:
                                          type: string
                                        kind:
                                          type: string
                                        name:
                                          type: string
                                        namespace:
                                          type: string
                                    resources:
                                      type: object
                                      properties:
                                        limits:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                        requests:
                                          type: object
                                          additionalProperties:
                                            x-kubernetes-preserve-unknown-fields: true
                                            maxProperties: 0
                                            maxItems: 0
                                            pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                    selector:
                                      type: object
                                      properties:
                                        matchExpressions:
                                          type: array
                                          items:
                                            type: object
                                            required:
                                              - key
                                              - operator
                                            properties:
                                              key:
                                                type: string
                                              operator:
                                                type: string
                                              values:
                                                type: array
                                                items:
                                                  type: string
                                        matchLabels:
                                          type: object
                                          additionalProperties:
                                            type: string
                                    storageClassName:
                                      type: string
                                    volumeAttributesClassName:
                                      type: string
                                    volumeMode:
                                      type: string
                                      enum:
                                        - Block
                                        - Filesystem
                                    volumeName:
                                      type: string
                          activeDeadlineSeconds:
                            type: integer
                          backoffLimit:
                            type: integer
                          backoffLimitPerIndex:
                            type: integer
                          completionMode:
                            type: string
                            enum:
                              - Indexed
                              - NonIndexed
                          completions:
                            type: integer
                          managedBy:
                            type: string
                          manualSelector:
                            type: boolean
                          maxFailedIndexes:
                            type: integer
                          parallelism:
                            type: integer
                          podFailurePolicy:
                            type: object
                            properties:
                              rules:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - action
                                  properties:
                                    action:
                                      type: string
                                      enum:
                                        - Count
                                        - FailIndex
                                        - FailJob
                                        - Ignore
                                    onExitCodes:
                                      type: object
                                      required:
                                        - operator
                                        - values
                                      properties:
                                        containerName:
                                          type: string
                                        operator:
                                          type: string
                                          enum:
                                            - In
                                            - NotIn
                                        values:
                                          type: array
                                          items:
                                            type: integer
                                    onPodConditions:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - type
                                          - status
                                        properties:
                                          status:
                                            type: string
                                          type:
                                            type: string
                          podReplacementPolicy:
                            type: string
                            enum:
                              - Failed
                              - TerminatingOrFailed
                          successPolicy:
                            type: object
                            properties:
                              rules:
                                type: array
                                items:
                                  type: object
                                  properties:
                                    succeededCount:
                                      type: integer
                                    succeededIndexes:
                                      type: string
                          suspend:
                            type: boolean
                          ttlSecondsAfterFinished:
                            type: integer
                          concurrencyPolicy:
                            type: string
                            enum:
                              - Allow
                              - Forbid
                              - Replace
                          failedJobsHistoryLimit:
                            type: integer
                          jobTemplate:
                            type: object
                            properties:
                              metadata:
                                type: object
                                properties:
                                  name:
                                    type: string
                                  labels:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  annotations:
                                    type: object
                                    additionalProperties:
                                      type: string
                                  creationTimestamp:
                                    type: string
                              spec:
                                type: object
                                properties:
                                  activeDeadlineSeconds:
                                    type: integer
                                  backoffLimit:
                                    type: integer
                                  backoffLimitPerIndex:
                                    type: integer
                                  completionMode:
                                    type: string
                                    enum:
                                      - Indexed
                                      - NonIndexed
                                  completions:
                                    type: integer
                                  managedBy:
                                    type: string
                                  manualSelector:
                                    type: boolean
                                  maxFailedIndexes:
                                    type: integer
                                  parallelism:
                                    type: integer
                                  podFailurePolicy:
                                    type: object
                                    properties:
                                      rules:
                                        type: array
                                        items:
                                          type: object
                                          required:
                                            - action
                                          properties:
                                            action:
                                              type: string
                                              enum:
                                                - Count
                                                - FailIndex
                                                - FailJob
                                                - Ignore
                                            onExitCodes:
                                              type: object
                                              required:
                                                - operator
                                                - values
                                              properties:
                                                containerName:
                                                  type: string
                                                operator:
                                                  type: string
                                                  enum:
                                                    - In
                                                    - NotIn
                                                values:
                                                  type: array
                                                  items:
                                                    type: integer
                                            onPodConditions:
                                              type: array
                                              items:
                                                type: object
                                                required:
                                                  - type
                                                  - status
                                                properties:
                                                  status:
                                                    type: string
                                                  type:
                                                    type: string
                                  podReplacementPolicy:
                                    type: string
                                    enum:
                                      - Failed
                                      - TerminatingOrFailed
                                  selector:
                                    type: object
                                    x-kubernetes-preserve-unknown-fields: true
                                  successPolicy:
                                    type: object
                                    properties:
                                      rules:
                                        type: array
                                        items:
                                          type: object
                                          properties:
                                            succeededCount:
                                              type: integer
                                            succeededIndexes:
                                              type: string
                                  suspend:
                                    type: boolean
                                  template:
                                    type: object
                                    properties:
                                      metadata:
                                        type: object
                                        properties:
                                          name:
                                            type: string
                                          labels:
                                            type: object
                                            additionalProperties:
                                              type: string
                                          annotations:
                                            type: object
                                            additionalProperties:
                                              type: string
                                          creationTimestamp:
                                            type: string
                                      spec:
                                        type: object
                                        properties:
                                          activeDeadlineSeconds:
                                            type: integer
                                          affinity:
                                            type: object
                                            x-kubernetes-preserve-unknown-fields: true
                                          automountServiceAccountToken:
                                            type: boolean
                                          containers:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                              properties:
                                                args:
                                                  type: array
                                                  items:
                                                    type: string
                                                command:
                                                  type: array
                                                  items:
                                                    type: string
                                                env:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - name
                                                    properties:
                                                      name:
                                                        type: string
                                                      value:
                                                        x-kubernetes-preserve-unknown-fields: true
                                                        maxProperties: 0
                                                        maxItems: 0
                                                      valueFrom:
                                                        type: object
                                                        properties:
                                                          configMapKeyRef:
                                                            type: object
                                                            properties:
                                                              key:
                                                                type: string
                                                              name:
                                                                type: string
                                                              optional:
                                                                type: boolean
                                                          fieldRef:
                                                            type: object
                                                            properties:
                                                              apiVersion:
                                                                type: string
                                                              fieldPath:
                                                                type: string
                                                          fileKeyRef:
                                                            type: object
                                                            properties:
                                                              key:
                                                                type: string
                                                              optional:
                                                                type: boolean
                                                              path:
                                                                type: string
                                                              volumeName:
                                                                type: string
                                                          resourceFieldRef:
                                                            type: object
                                                            properties:
                                                              containerName:
                                                                type: string
                                                              divisor:
                                                                x-kubernetes-preserve-unknown-fields: true
                                                                maxProperties: 0
                                                                maxItems: 0
                                                                pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                              resource:
                                                                type: string
                                                          secretKeyRef:
                                                            type: object
                                                            properties:
                                                              key:
                                                                type: string
                                                              name:
                                                                type: string
                                                              optional:
                                                                type: boolean
                                                      $patch:
                                                        type: string
                                                        enum:
                                                          - delete
                                                envFrom:
                                                  type: array
                                                  items:
                                                    type: object
                                                    properties:
                                                      configMapRef:
                                                        type: object
                                                        properties:
                                                          name:
                                                            type: string
                                                          optional:
                                                            type: boolean
                                                      prefix:
                                                        type: string
                                                      secretRef:
                                                        type: object
                                                        properties:
                                                          name:
                                                            type: string
                                                          optional:
                                                            type: boolean
                                                image:
                                                  type: string
                                                imagePullPolicy:
                                                  type: string
                                                  enum:
                                                    - Always
                                                    - IfNotPresent
                                                    - Never
                                                lifecycle:
                                                  type: object
                                                  properties:
                                                    postStart:
                                                      type: object
                                                      properties:
                                                        exec:
                                                          type: object
                                                          properties:
                                                            command:
                                                              type: array
                                                              items:
                                                                type: string
                                                        httpGet:
                                                          type: object
                                                          properties:
                                                            host:
                                                              type: string
                                                            httpHeaders:
                                                              type: array
                                                              items:
                                                                type: object
                                                                required:
                                                                  - name
                                                                  - value
                                                                properties:
                                                                  name:
                                                                    type: string
                                                                  value:
                                                                    type: string
                                                            path:
                                                              type: string
                                                            port:
                                                              x-kubernetes-int-or-string: true
                                                            scheme:
                                                              type: string
                                                              enum:
                                                                - HTTP
                                                                - HTTPS
                                                        sleep:
                                                          type: object
                                                          properties:
                                                            seconds:
                                                              type: integer
                                                        tcpSocket:
                                                          type: object
                                                          properties:
                                                            host:
                                                              type: string
                                                            port:
                                                              x-kubernetes-int-or-string: true
                                                    preStop:
                                                      type: object
                                                      properties:
                                                        exec:
                                                          type: object
                                                          properties:
                                                            command:
                                                              type: array
                                                              items:
                                                                type: string
                                                        httpGet:
                                                          type: object
                                                          properties:
                                                            host:
                                                              type: string
                                                            httpHeaders:
                                                              type: array
                                                              items:
                                                                type: object
                                                                required:
                                                                  - name
                                                                  - value
                                                                properties:
                                                                  name:
                                                                    type: string
                                                                  value:
                                                                    type: string
                                                            path:
                                                              type: string
                                                            port:
                                                              x-kubernetes-int-or-string: true
                                                            scheme:
                                                              type: string
                                                              enum:
                                                                - HTTP
                                                                - HTTPS
                                                        sleep:
                                                          type: object
                                                          properties:
                                                            seconds:
                                                              type: integer
                                                        tcpSocket:
                                                          type: object
                                                          properties:
                                                            host:
                                                              type: string
                                                            port:
                                                              x-kubernetes-int-or-string: true
                                                      nullable: true
                                                    stopSignal:
                                                      type: string
                                                      enum:
                                                        - SIGABRT
                                                        - SIGALRM
                                                        - SIGBUS
                                                        - SIGCHLD
                                                        - SIGCLD
                                                        - SIGCONT
                                                        - SIGFPE
                                                        - SIGHUP
                                                        - SIGILL
                                                        - SIGINT
                                                        - SIGIO
                                                        - SIGIOT
                                                        - SIGKILL
                                                        - SIGPIPE
                                                        - SIGPOLL
                                                        - SIGPROF
                                                        - SIGPWR
                                                        - SIGQUIT
                                                        - SIGRTMAX
                                                        - SIGRTMAX-1
                                                        - SIGRTMAX-10
                                                        - SIGRTMAX-11
                                                        - SIGRTMAX-12
                                                        - SIGRTMAX-13
                                                        - SIGRTMAX-14
                                                        - SIGRTMAX-2
                                                        - SIGRTMAX-3
                                                        - SIGRTMAX-4
                                                        - SIGRTMAX-5
                                                        - SIGRTMAX-6
                                                        - SIGRTMAX-7
                                                        - SIGRTMAX-8
                                                        - SIGRTMAX-9
                                                        - SIGRTMIN
                                                        - SIGRTMIN+1
                                                        - SIGRTMIN+10
                                                        - SIGRTMIN+11
                                                        - SIGRTMIN+12
                                                        - SIGRTMIN+13
                                                        - SIGRTMIN+14
                                                        - SIGRTMIN+15
                                                        - SIGRTMIN+2
                                                        - SIGRTMIN+3
                                                        - SIGRTMIN+4
                                                        - SIGRTMIN+5
                                                        - SIGRTMIN+6
                                                        - SIGRTMIN+7
                                                        - SIGRTMIN+8
                                                        - SIGRTMIN+9
                                                        - SIGSEGV
                                                        - SIGSTKFLT
                                                        - SIGSTOP
                                                        - SIGSYS
                                                        - SIGTERM
                                                        - SIGTRAP
                                                        - SIGTSTP
                                                        - SIGTTIN
                                                        - SIGTTOU
                                                        - SIGURG
                                                        - SIGUSR1
                                                        - SIGUSR2
                                                        - SIGVTALRM
                                                        - SIGWINCH
                                                        - SIGXCPU
                                                        - SIGXFSZ
                                                  nullable: true
                                                livenessProbe:
                                                  type: object
                                                  properties:
                                                    exec:
                                                      type: object
                                                      properties:
                                                        command:
                                                          type: array
                                                          items:
                                                            type: string
                                                    failureThreshold:
                                                      type: integer
                                                    grpc:
                                                      type: object
                                                      properties:
                                                        port:
                                                          type: integer
                                                        service:
                                                          type: string
                                                    httpGet:
                                                      type: object
                                                      properties:
                                                        host:
                                                          type: string
                                                        httpHeaders:
                                                          type: array
                                                          items:
                                                            type: object
                                                            required:
                                                              - name
                                                              - value
                                                            properties:
                                                              name:
                                                                type: string
                                                              value:
                                                                type: string
                                                        path:
                                                          type: string
                                                        port:
                                                          x-kubernetes-int-or-string: true
                                                        scheme:
                                                          type: string
                                                          enum:
                                                            - HTTP
                                                            - HTTPS
                                                    initialDelaySeconds:
                                                      type: integer
                                                    periodSeconds:
                                                      type: integer
                                                    successThreshold:
                                                      type: integer
                                                    tcpSocket:
                                                      type: object
                                                      properties:
                                                        host:
                                                          type: string
                                                        port:
                                                          x-kubernetes-int-or-string: true
                                                    terminationGracePeriodSeconds:
                                                      type: integer
                                                    timeoutSeconds:
                                                      type: integer
                                                  nullable: true
                                                name:
                                                  type: string
                                                ports:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - containerPort
                                                    properties:
                                                      containerPort:
                                                        type: integer
                                                      hostIP:
                                                        type: string
                                                      hostPort:
                                                        type: integer
                                                      name:
                                                        type: string
                                                      protocol:
                                                        type: string
                                                        enum:
                                                          - SCTP
                                                          - TCP
                                                          - UDP
                                                      $patch:
                                                        type: string
                                                        enum:
                                                          - delete
                                                readinessProbe:
                                                  type: object
                                                  properties:
                                                    exec:
                                                      type: object
                                                      properties:
                                                        command:
                                                          type: array
                                                          items:
                                                            type: string
                                                    failureThreshold:
                                                      type: integer
                                                    grpc:
                                                      type: object
                                                      properties:
                                                        port:
                                                          type: integer
                                                        service:
                                                          type: string
                                                    httpGet:
                                                      type: object
                                                      properties:
                                                        host:
                                                          type: string
                                                        httpHeaders:
                                                          type: array
                                                          items:
                                                            type: object
                                                            required:
                                                              - name
                                                              - value
                                                            properties:
                                                              name:
                                                                type: string
                                                              value:
                                                                type: string
                                                        path:
                                                          type: string
                                                        port:
                                                          x-kubernetes-int-or-string: true
                                                        scheme:
                                                          type: string
                                                          enum:
                                                            - HTTP
                                                            - HTTPS
                                                    initialDelaySeconds:
                                                      type: integer
                                                    periodSeconds:
                                                      type: integer
                                                    successThreshold:
                                                      type: integer
                                                    tcpSocket:
                                                      type: object
                                                      properties:
                                                        host:
                                                          type: string
                                                        port:
                                                          x-kubernetes-int-or-string: true
                                                    terminationGracePeriodSeconds:
                                                      type: integer
                                                    timeoutSeconds:
                                                      type: integer
                                                  nullable: true
                                                resizePolicy:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - resourceName
                                                      - restartPolicy
                                                    properties:
                                                      resourceName:
                                                        type: string
                                                      restartPolicy:
                                                        type: string
                                                resources:
                                                  type: object
                                                  properties:
                                                    claims:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - name
                                                        properties:
                                                          name:
                                                            type: string
                                                          request:
                                                            type: string
                                                    limits:
                                                      type: object
                                                      additionalProperties:
                                                        x-kubernetes-preserve-unknown-fields: true
                                                        maxProperties: 0
                                                        maxItems: 0
                                                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                    requests:
                                                      type: object
                                                      additionalProperties:
                                                        x-kubernetes-preserve-unknown-fields: true
                                                        maxProperties: 0
                                                        maxItems: 0
                                                        pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                                restartPolicy:
                                                  type: string
                                                restartPolicyRules:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - action
                                                    properties:
                                                      action:
                                                        type: string
                                                      exitCodes:
                                                        type: object
                                                        required:
                                                          - operator
                                                        properties:
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: integer
                                                securityContext:
                                                  type: object
                                                  properties:
                                                    allowPrivilegeEscalation:
                                                      type: boolean
                                                    appArmorProfile:
                                                      type: object
                                                      properties:
                                                        localhostProfile:
                                                          type: string
                                                        type:
                                                          type: string
                                                          enum:
                                                            - Localhost
                                                            - RuntimeDefault
                                                            - Unconfined
                                                    capabilities:
                                                      type: object
                                                      properties:
                                                        add:
                                                          type: array
                                                          items:
                                                            type: string
                                                        drop:
                                                          type: array
                                                          items:
                                                            type: string
                                                    privileged:
                                                      type: boolean
                                                    procMount:
                                                      type: string
                                                      enum:
                                                        - Default
                                                        - Unmasked
                                                    readOnlyRootFilesystem:
                                                      type: boolean
                                                    runAsGroup:
                                                      type: integer
                                                    runAsNonRoot:
                                                      type: boolean
                                                    runAsUser:
                                                      type: integer
                                                    seLinuxOptions:
                                                      type: object
                                                      properties:
                                                        level:
                                                          type: string
                                                        role:
                                                          type: string
                                                        type:
                                                          type: string
                                                        user:
                                                          type: string
                                                    seccompProfile:
                                                      type: object
                                                      properties:
                                                        localhostProfile:
                                                          type: string
                                                        type:
                                                          type: string
                                                          enum:
                                                            - Localhost
                                                            - RuntimeDefault
                                                            - Unconfined
                                                    windowsOptions:
                                                      type: object
                                                      properties:
                                                        gmsaCredentialSpec:
                                                          type: string
                                                        gmsaCredentialSpecName:
                                                          type: string
                                                        hostProcess:
                                                          type: boolean
                                                        runAsUserName:
                                                          type: string
                                                startupProbe:
                                                  type: object
                                                  properties:
                                                    exec:
                                                      type: object
                                                      properties:
                                                        command:
                                                          type: array
                                                          items:
                                                            type: string
                                                    failureThreshold:
                                                      type: integer
                                                    grpc:
                                                      type: object
                                                      properties:
                                                        port:
                                                          type: integer
                                                        service:
                                                          type: string
                                                    httpGet:
                                                      type: object
                                                      properties:
                                                        host:
                                                          type: string
                                                        httpHeaders:
                                                          type: array
                                                          items:
                                                            type: object
                                                            required:
                                                              - name
                                                              - value
                                                            properties:
                                                              name:
                                                                type: string
                                                              value:
                                                                type: string
                                                        path:
                                                          type: string
                                                        port:
                                                          x-kubernetes-int-or-string: true
                                                        scheme:
                                                          type: string
                                                          enum:
                                                            - HTTP
                                                            - HTTPS
                                                    initialDelaySeconds:
                                                      type: integer
                                                    periodSeconds:
                                                      type: integer
                                                    successThreshold:
                                                      type: integer
                                                    tcpSocket:
                                                      type: object
                                                      properties:
                                                        host:
                                                          type: string
                                                        port:
                                                          x-kubernetes-int-or-string: true
                                                    terminationGracePeriodSeconds:
                                                      type: integer
                                                    timeoutSeconds:
                                                      type: integer
                                                  nullable: true
                                                stdin:
                                                  type: boolean
                                                stdinOnce:
                                                  type: boolean
                                                terminationMessagePath:
                                                  type: string
                                                terminationMessagePolicy:
                                                  type: string
                                                  enum:
                                                    - FallbackToLogsOnError
                                                    - File
                                                tty:
                                                  type: boolean
                                                volumeDevices:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - devicePath
                                                    properties:
                                                      devicePath:
                                                        type: string
                                                      name:
                                                        type: string
                                                      $patch:
                                                        type: string
                                                        enum:
                                                          - delete
                                                volumeMounts:
                                                  type: array
                                                  items:
                                                    type: object
                                                    required:
                                                      - mountPath
                                                    properties:
                                                      mountPath:
                                                        type: string
                                                      mountPropagation:
                                                        type: string
                                                        enum:
                                                          - Bidirectional
                                                          - HostToContainer
                                                          - None
                                                      name:
                                                        type: string
                                                      readOnly:
                                                        type: boolean
                                                      recursiveReadOnly:
                                                        type: string
                                                      subPath:
                                                        type: string
                                                      subPathExpr:
                                                        type: string
                                                      $patch:
                                                        type: string
                                                        enum:
                                                          - delete
                                                workingDir:
                                                  type: string
                                                $patch:
                                                  type: string
                                                  enum:
                                                    - delete
                                          dnsConfig:
                                            type: object
                                            properties:
                                              nameservers:
                                                type: array
                                                items:
                                                  type: string
                                              options:
                                                type: array
                                                items:
                                                  type: object
                                                  properties:
                                                    name:
                                                      type: string
                                                    value:
                                                      type: string
                                              searches:
                                                type: array
                                                items:
                                                  type: string
                                          dnsPolicy:
                                            type: string
                                            enum:
                                              - ClusterFirst
                                              - ClusterFirstWithHostNet
                                              - Default
                                              - None
                                          enableServiceLinks:
                                            type: boolean
                                          hostAliases:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - ip
                                              properties:
                                                hostnames:
                                                  type: array
                                                  items:
                                                    type: string
                                                ip:
                                                  type: string
                                                $patch:
                                                  type: string
                                                  enum:
                                                    - delete
                                          hostIPC:
                                            type: boolean
                                          hostNetwork:
                                            type: boolean
                                          hostPID:
                                            type: boolean
                                          hostUsers:
                                            type: boolean
                                          hostname:
                                            type: string
                                          hostnameOverride:
                                            type: string
                                          imagePullSecrets:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                              properties:
                                                name:
                                                  type: string
                                                $patch:
                                                  type: string
                                                  enum:
                                                    - delete
                                          initContainers:
                                            type: array
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                          nodeName:
                                            type: string
                                          nodeSelector:
                                            type: object
                                            additionalProperties:
                                              type: string
                                          os:
                                            type: object
                                            properties:
                                              name:
                                                type: string
                                          overhead:
                                            type: object
                                            additionalProperties:
                                              x-kubernetes-preserve-unknown-fields: true
                                              maxProperties: 0
                                              maxItems: 0
                                              pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                          preemptionPolicy:
                                            type: string
                                            enum:
                                              - Never
                                              - PreemptLowerPriority
                                          priority:
                                            type: integer
                                          priorityClassName:
                                            type: string
                                          readinessGates:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - conditionType
                                              properties:
                                                conditionType:
                                                  type: string
                                          resourceClaims:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                              properties:
                                                name:
                                                  type: string
                                                resourceClaimName:
                                                  type: string
                                                resourceClaimTemplateName:
                                                  type: string
                                                $patch:
                                                  type: string
                                                  enum:
                                                    - delete
                                          resources:
                                            type: object
                                            properties:
                                              claims:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                  properties:
                                                    name:
                                                      type: string
                                                    request:
                                                      type: string
                                              limits:
                                                type: object
                                                additionalProperties:
                                                  x-kubernetes-preserve-unknown-fields: true
                                                  maxProperties: 0
                                                  maxItems: 0
                                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                              requests:
                                                type: object
                                                additionalProperties:
                                                  x-kubernetes-preserve-unknown-fields: true
                                                  maxProperties: 0
                                                  maxItems: 0
                                                  pattern: ^[+-]?(\d+\.?\d*|\.\d+)([KMGTPE]i|[numkMGTPE]|[eE][+-]?\d+)?$
                                          restartPolicy:
                                            type: string
                                            enum:
                                              - Always
                                              - Never
                                              - OnFailure
                                          runtimeClassName:
                                            type: string
                                          schedulerName:
                                            type: string
                                          schedulingGates:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - name
                                              properties:
                                                name:
                                                  type: string
                                                $patch:
                                                  type: string
                                                  enum:
                                                    - delete
                                          securityContext:
                                            type: object
                                            properties:
                                              appArmorProfile:
                                                type: object
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                    enum:
                                                      - Localhost
                                                      - RuntimeDefault
                                                      - Unconfined
                                              fsGroup:
                                                type: integer
                                              fsGroupChangePolicy:
                                                type: string
                                                enum:
                                                  - Always
                                                  - OnRootMismatch
                                              runAsGroup:
                                                type: integer
                                              runAsNonRoot:
                                                type: boolean
                                              runAsUser:
                                                type: integer
                                              seLinuxChangePolicy:
                                                type: string
                                              seLinuxOptions:
                                                type: object
                                                properties:
                                                  level:
                                                    type: string
                                                  role:
                                                    type: string
                                                  type:
                                                    type: string
                                                  user:
                                                    type: string
                                              seccompProfile:
                                                type: object
                                                properties:
                                                  localhostProfile:
                                                    type: string
                                                  type:
                                                    type: string
                                                    enum:
                                                      - Localhost
                                                      - RuntimeDefault
                                                      - Unconfined
                                              supplementalGroups:
                                                type: array
                                                items:
                                                  type: integer
                                              supplementalGroupsPolicy:
                                                type: string
                                                enum:
                                                  - Merge
                                                  - Strict
                                              sysctls:
                                                type: array
                                                items:
                                                  type: object
                                                  required:
                                                    - name
                                                    - value
                                                  properties:
                                                    name:
                                                      type: string
                                                    value:
                                                      type: string
                                              windowsOptions:
                                                type: object
                                                properties:
                                                  gmsaCredentialSpec:
                                                    type: string
                                                  gmsaCredentialSpecName:
                                                    type: string
                                                  hostProcess:
                                                    type: boolean
                                                  runAsUserName:
                                                    type: string
                                          serviceAccount:
                                            type: string
                                          serviceAccountName:
                                            type: string
                                          setHostnameAsFQDN:
                                            type: boolean
                                          shareProcessNamespace:
                                            type: boolean
                                          subdomain:
                                            type: string
                                          terminationGracePeriodSeconds:
                                            type: integer
                                          tolerations:
                                            type: array
                                            items:
                                              type: object
                                              properties:
                                                effect:
                                                  type: string
                                                  enum:
                                                    - NoExecute
                                                    - NoSchedule
                                                    - PreferNoSchedule
                                                key:
                                                  type: string
                                                operator:
                                                  type: string
                                                  enum:
                                                    - Equal
                                                    - Exists
                                                tolerationSeconds:
                                                  type: integer
                                                value:
                                                  type: string
                                          topologySpreadConstraints:
                                            type: array
                                            items:
                                              type: object
                                              required:
                                                - topologyKey
                                              properties:
                                                labelSelector:
                                                  type: object
                                                  properties:
                                                    matchExpressions:
                                                      type: array
                                                      items:
                                                        type: object
                                                        required:
                                                          - key
                                                          - operator
                                                        properties:
                                                          key:
                                                            type: string
                                                          operator:
                                                            type: string
                                                          values:
                                                            type: array
                                                            items:
                                                              type: string
                                                    matchLabels:
                                                      type: object
                                                      additionalProperties:
                                                        type: string
                                                matchLabelKeys:
                                                  type: array
                                                  items:
                                                    type: string
                                                maxSkew:
                                                  type: integer
                                                minDomains:
                                                  type: integer
                                                nodeAffinityPolicy:
                                                  type: string
                                                  enum:
                                                    - Honor
                                                    - Ignore
                                                nodeTaintsPolicy:
                                                  type: string
                                                  enum:
                                                    - Honor
                                                    - Ignore
                                                topologyKey:
                                                  type: string
                                                whenUnsatisfiable:
                                                  type: string
                                                  enum:
                                                    - DoNotSchedule
                                                    - ScheduleAnyway
                                                $patch:
                                                  type: string
                                                  enum:
                                                    - delete
                                          volumes:
                                            type: array
                                            items:
                                              type: object
                                              x-kubernetes-preserve-unknown-fields: true
                                  ttlSecondsAfterFinished:
                                    type: integer
                                x-kubernetes-validations:
                                  - rule: "!has(self.selector) || (false)"
                                    message: selectors cannot be overridden
                                    fieldPath: .selector
                          schedule:
                            type: string
                          startingDeadlineSeconds:
                            type: integer
                          successfulJobsHistoryLimit:
                            type: integer
                          timeZone:
                            type: string
                        x-kubernetes-validations:
                          - rule: "!has(self.selector) || (false)"
                            message: selectors cannot be overridden
                            fieldPath: .selector
                        description: A partial spec of the workload's own type, such as a CronJobSpec, merged as a strategic merge patch.
                      stage:
                        type: string
                        enum:
                          - Before
                          - After
                        description: "Before: ready or complete, in list order, before the release goes on. After: once it is promoted."
                      run:
                        type: string
                        enum:
                          - OnChange
                          - Once
                        description: Whether a Job runs at each change of its own fields or image (the default), or only once.
                    x-kubernetes-validations:
                      - rule: "!has(self.port) || !has(self.ports)"
                        message: set port or ports, not both
                      - rule: "!(self.name in ['main', 'deployment', 'service', 'preview'])"
                        message: the names main, deployment, service and preview are reserved
                        fieldPath: .name
                      - rule: "!self.name.matches('^deployment-[0-9]+$')"
                        message: names like deployment-2 are reserved for the main workload's rollouts
                        fieldPath: .name
                      - rule: self.type == oldSelf.type
                        message: "a workload's type cannot change: give the new workload another name"
                        fieldPath: .type
                      - rule: self.type != 'CronJob' || has(self.schedule)
                        message: a CronJob needs a schedule
                        fieldPath: .schedule
                      - rule: '!has(self.schedule) || (self.type in ["CronJob"])'
                        message: only a CronJob has this field
                        fieldPath: .schedule
                      - rule: '!has(self.jobSpec) || (self.type in ["Job","CronJob"])'
                        message: only a Job or CronJob has this field
                        fieldPath: .jobSpec
                      - rule: '!has(self.run) || (self.type in ["Job"])'
                        message: only a Job has this field
                        fieldPath: .run
                      - rule: '!has(self.statefulSpec) || (self.type in ["StatefulSet"])'
                        message: only a StatefulSet has this field
                        fieldPath: .statefulSpec
                      - rule: '!has(self.replicas) || (self.type in ["Deployment","StatefulSet"])'
                        message: only a Deployment or StatefulSet has this field
                        fieldPath: .replicas
                      - rule: '!has(self.hpa) || (self.type in ["Deployment","StatefulSet"])'
                        message: only a Deployment or StatefulSet has this field
                        fieldPath: .hpa
                      - rule: '!has(self.overrides) || !has(self.overrides.minReadySeconds) || self.type in ["Deployment","StatefulSet","DaemonSet"]'
                        message: only a Deployment or StatefulSet or DaemonSet has this field
                        fieldPath: .overrides.minReadySeconds
                      - rule: '!has(self.overrides) || !has(self.overrides.paused) || self.type in ["Deployment"]'
                        message: only a Deployment has this field
                        fieldPath: .overrides.paused
                      - rule: '!has(self.overrides) || !has(self.overrides.progressDeadlineSeconds) || self.type in ["Deployment"]'
                        message: only a Deployment has this field
                        fieldPath: .overrides.progressDeadlineSeconds
                      - rule: '!has(self.overrides) || !has(self.overrides.replicas) || self.type in ["Deployment","StatefulSet"]'
                        message: only a Deployment or StatefulSet has this field
                        fieldPath: .overrides.replicas
                      - rule: '!has(self.overrides) || !has(self.overrides.revisionHistoryLimit) || self.type in ["Deployment","StatefulSet","DaemonSet"]'
                        message: only a Deployment or StatefulSet or DaemonSet has this field
                        fieldPath: .overrides.revisionHistoryLimit
                      - rule: '!has(self.overrides) || !has(self.overrides.strategy) || self.type in ["Deployment"]'
                        message: only a Deployment has this field
                        fieldPath: .overrides.strategy
                      - rule: '!has(self.overrides) || !has(self.overrides.template) || self.type in ["Deployment","StatefulSet","DaemonSet","Job"]'
                        message: only a Deployment or StatefulSet or DaemonSet or Job has this field
                        fieldPath: .overrides.template
                      - rule: '!has(self.overrides) || !has(self.overrides.ordinals) || self.type in ["StatefulSet"]'
                        message: only a StatefulSet has this field
                        fieldPath: .overrides.ordinals
                      - rule: '!has(self.overrides) || !has(self.overrides.persistentVolumeClaimRetentionPolicy) || self.type in ["StatefulSet"]'
                        message: only a StatefulSet has this field
                        fieldPath: .overrides.persistentVolumeClaimRetentionPolicy
                      - rule: '!has(self.overrides) || !has(self.overrides.podManagementPolicy) || self.type in ["StatefulSet"]'
                        message: only a StatefulSet has this field
                        fieldPath: .overrides.podManagementPolicy
                      - rule: '!has(self.overrides) || !has(self.overrides.serviceName) || self.type in ["StatefulSet"]'
                        message: only a StatefulSet has this field
                        fieldPath: .overrides.serviceName
                      - rule: '!has(self.overrides) || !has(self.overrides.updateStrategy) || self.type in ["StatefulSet","DaemonSet"]'
                        message: only a StatefulSet or DaemonSet has this field
                        fieldPath: .overrides.updateStrategy
                      - rule: '!has(self.overrides) || !has(self.overrides.volumeClaimTemplates) || self.type in ["StatefulSet"]'
                        message: only a StatefulSet has this field
                        fieldPath: .overrides.volumeClaimTemplates
                      - rule: '!has(self.overrides) || !has(self.overrides.activeDeadlineSeconds) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.activeDeadlineSeconds
                      - rule: '!has(self.overrides) || !has(self.overrides.backoffLimit) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.backoffLimit
                      - rule: '!has(self.overrides) || !has(self.overrides.backoffLimitPerIndex) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.backoffLimitPerIndex
                      - rule: '!has(self.overrides) || !has(self.overrides.completionMode) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.completionMode
                      - rule: '!has(self.overrides) || !has(self.overrides.completions) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.completions
                      - rule: '!has(self.overrides) || !has(self.overrides.managedBy) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.managedBy
                      - rule: '!has(self.overrides) || !has(self.overrides.manualSelector) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.manualSelector
                      - rule: '!has(self.overrides) || !has(self.overrides.maxFailedIndexes) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.maxFailedIndexes
                      - rule: '!has(self.overrides) || !has(self.overrides.parallelism) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.parallelism
                      - rule: '!has(self.overrides) || !has(self.overrides.podFailurePolicy) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.podFailurePolicy
                      - rule: '!has(self.overrides) || !has(self.overrides.podReplacementPolicy) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.podReplacementPolicy
                      - rule: '!has(self.overrides) || !has(self.overrides.successPolicy) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.successPolicy
                      - rule: '!has(self.overrides) || !has(self.overrides.suspend) || self.type in ["Job","CronJob"]'
                        message: only a Job or CronJob has this field
                        fieldPath: .overrides.suspend
                      - rule: '!has(self.overrides) || !has(self.overrides.ttlSecondsAfterFinished) || self.type in ["Job"]'
                        message: only a Job has this field
                        fieldPath: .overrides.ttlSecondsAfterFinished
                      - rule: '!has(self.overrides) || !has(self.overrides.concurrencyPolicy) || self.type in ["CronJob"]'
                        message: only a CronJob has this field
                        fieldPath: .overrides.concurrencyPolicy
                      - rule: '!has(self.overrides) || !has(self.overrides.failedJobsHistoryLimit) || self.type in ["CronJob"]'
                        message: only a CronJob has this field
                        fieldPath: .overrides.failedJobsHistoryLimit
                      - rule: '!has(self.overrides) || !has(self.overrides.jobTemplate) || self.type in ["CronJob"]'
                        message: only a CronJob has this field
                        fieldPath: .overrides.jobTemplate
                      - rule: '!has(self.overrides) || !has(self.overrides.schedule) || self.type in ["CronJob"]'
                        message: only a CronJob has this field
                        fieldPath: .overrides.schedule
                      - rule: '!has(self.overrides) || !has(self.overrides.startingDeadlineSeconds) || self.type in ["CronJob"]'
                        message: only a CronJob has this field
                        fieldPath: .overrides.startingDeadlineSeconds
                      - rule: '!has(self.overrides) || !has(self.overrides.successfulJobsHistoryLimit) || self.type in ["CronJob"]'
                        message: only a CronJob has this field
                        fieldPath: .overrides.successfulJobsHistoryLimit
                      - rule: '!has(self.overrides) || !has(self.overrides.timeZone) || self.type in ["CronJob"]'
                        message: only a CronJob has this field
                        fieldPath: .overrides.timeZone
                  maxItems: 64
                  description: The app's other workloads.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                services:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z]([-a-z0-9]*[a-z0-9])?$
                        description: The Service's exact name.
                      workload:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: "The workload whose pods it selects. Default: `main`."
                      selector:
                        type: object
                        additionalProperties:
                          type: string
                        description: The labels of the pods it selects, in place of `workload`.
                      type:
                        type: string
                        enum:
                          - ClusterIP
                          - NodePort
                          - LoadBalancer
                        description: "Default: ClusterIP."
                      ports:
                        type: array
                        items:
                          type: object
                          required:
                            - port
                          properties:
                            name:
                              type: string
                              maxLength: 63
                              pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                              description: Needed where the Service has several ports.
                            port:
                              type: integer
                              minimum: 1
                              maximum: 65535
                              description: The port of the Service.
                            targetPort:
                              x-kubernetes-int-or-string: true
                              minimum: 1
                              maximum: 65535
                              description: The pods' port, by number or name.
                            nodePort:
                              type: integer
                              minimum: 1
                              maximum: 65535
                              description: The port on each node, for a NodePort or LoadBalancer Service.
                            protocol:
                              type: string
                              enum:
                                - TCP
                                - UDP
                                - SCTP
                              description: "Default: TCP."
                            appProtocol:
                              type: string
                              minLength: 1
                              maxLength: 253
                              description: The protocol above TCP.
                        maxItems: 100
                        description: "As in a Service. Default: the workload's ports."
                      headless:
                        type: boolean
                        description: "Gives it no cluster IP: its name resolves to the pods' addresses."
                      annotations:
                        type: object
                        additionalProperties:
                          type: string
                        description: The Service's annotations.
                    x-kubernetes-validations:
                      - rule: "!has(self.workload) || !has(self.selector)"
                        message: set workload or selector, not both
                      - rule: "!has(self.headless) || (!self.headless || self.?type.orValue('ClusterIP') == 'ClusterIP')"
                        message: needs type ClusterIP
                        fieldPath: .headless
                      - rule: "!has(self.selector) || (has(self.ports) || self.?headless.orValue(false))"
                        message: a Service with a selector needs ports
                        fieldPath: .selector
                      - rule: "!has(self.ports) || (self.ports.size() < 2 || self.ports.all(p, has(p.name)))"
                        message: each of several ports needs a name
                        fieldPath: .ports
                  maxItems: 64
                  description: More Services.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                ingress:
                  type: object
                  description: "An IngressSpec. A backend port may also be written as `port: 8080` or `port: http`."
                  properties:
                    defaultBackend:
                      type: object
                      properties:
                        resource:
                          type: object
                          required:
                            - kind
                            - name
                          properties:
                            apiGroup:
                              type: string
                            kind:
                              type: string
                            name:
                              type: string
                        service:
                          type: object
                          required:
                            - name
                          properties:
                            name:
                              type: string
                            port:
                              x-kubernetes-preserve-unknown-fields: true
                              minimum: 1
                              maximum: 65535
                              maxItems: 0
                              maxProperties: 1
                              properties:
                                name:
                                  type: string
                                number:
                                  type: integer
                                  minimum: 1
                                  maximum: 65535
                              anyOf:
                                - required:
                                    - number
                                - required:
                                    - name
                    ingressClassName:
                      type: string
                    rules:
                      type: array
                      items:
                        type: object
                        properties:
                          host:
                            type: string
                          http:
                            type: object
                            required:
                              - paths
                            properties:
                              paths:
                                type: array
                                items:
                                  type: object
                                  required:
                                    - pathType
                                    - backend
                                  properties:
                                    backend:
                                      type: object
                                      properties:
                                        resource:
                                          type: object
                                          required:
                                            - kind
                                            - name
                                          properties:
                                            apiGroup:
                                              type: string
                                            kind:
                                              type: string
                                            name:
                                              type: string
                                        service:
                                          type: object
                                          required:
                                            - name
                                          properties:
                                            name:
                                              type: string
                                            port:
                                              x-kubernetes-preserve-unknown-fields: true
                                              minimum: 1
                                              maximum: 65535
                                              maxItems: 0
                                              maxProperties: 1
                                              properties:
                                                name:
                                                  type: string
                                                number:
                                                  type: integer
                                                  minimum: 1
                                                  maximum: 65535
                                              anyOf:
                                                - required:
                                                    - number
                                                - required:
                                                    - name
                                    path:
                                      type: string
                                    pathType:
                                      type: string
                                      enum:
                                        - Exact
                                        - ImplementationSpecific
                                        - Prefix
                    tls:
                      type: array
                      items:
                        type: object
                        properties:
                          hosts:
                            type: array
                            items:
                              type: string
                          secretName:
                            type: string
                    className:
                      type: string
                      minLength: 1
                      maxLength: 253
                      description: Short for `ingressClassName`.
                    annotations:
                      type: object
                      additionalProperties:
                        type: string
                      description: The Ingress's annotations.
                  x-kubernetes-validations:
                    - rule: "!has(self.className) || (!has(self.ingressClassName) || self.className == self.ingressClassName)"
                      message: "differs from ingressClassName: set one of them"
                      fieldPath: .className
                    - rule: has(self.rules) || has(self.defaultBackend)
                      message: an Ingress needs rules or a defaultBackend
                route:
                  type: object
                  required:
                    - parentRefs
                  properties:
                    parentRefs:
                      type: array
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            minLength: 1
                            maxLength: 253
                            description: The object's name.
                          namespace:
                            type: string
                            maxLength: 63
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                            description: "Default: the Application's."
                          group:
                            type: string
                            description: The object's API group.
                          kind:
                            type: string
                            minLength: 1
                            maxLength: 253
                            description: The object's Kind.
                          port:
                            type: integer
                            minimum: 1
                            maximum: 65535
                            description: The object's port.
                          sectionName:
                            type: string
                            minLength: 1
                            maxLength: 253
                            description: One of the Gateway's listeners.
                      maxItems: 32
                      description: The Gateways that serve the route.
                      minItems: 1
                    hostnames:
                      type: array
                      items:
                        type: string
                        minLength: 1
                        maxLength: 253
                        description: A host name.
                      maxItems: 16
                      description: The hosts that the route answers for.
                    rules:
                      type: array
                      items:
                        type: object
                        properties:
                          name:
                            type: string
                            minLength: 1
                            maxLength: 253
                            description: The rule's name.
                          matches:
                            type: array
                            items:
                              type: object
                              properties:
                                path:
                                  type: object
                                  properties:
                                    type:
                                      type: string
                                      enum:
                                        - Exact
                                        - PathPrefix
                                        - RegularExpression
                                    value:
                                      type: string
                                headers:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - name
                                      - value
                                    properties:
                                      type:
                                        type: string
                                      name:
                                        type: string
                                      value:
                                        type: string
                                queryParams:
                                  type: array
                                  items:
                                    type: object
                                    required:
                                      - name
                                      - value
                                    properties:
                                      type:
                                        type: string
                                      name:
                                        type: string
                                      value:
                                        type: string
                                method:
                                  type: string
                            description: As in an HTTPRoute.
                          filters:
                            type: array
                            items:
                              x-kubernetes-preserve-unknown-fields: true
                              type: object
                              description: As in an HTTPRoute.
                            description: As in an HTTPRoute.
                          backendRefs:
                            type: array
                            items:
                              type: object
                              required:
                                - name
                              properties:
                                name:
                                  type: string
                                  minLength: 1
                                  maxLength: 253
                                  description: The object's name.
                                namespace:
                                  type: string
                                  maxLength: 63
                                  pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                                  description: "Default: the Application's."
                                group:
                                  type: string
                                  description: The object's API group.
                                kind:
                                  type: string
                                  minLength: 1
                                  maxLength: 253
                                  description: The object's Kind.
                                port:
                                  type: integer
                                  minimum: 1
                                  maximum: 65535
                                  description: The object's port.
                                weight:
                                  type: integer
                                  minimum: 0
                                  maximum: 1000000
                                  description: "Its share. Default: 1."
                                filters:
                                  type: array
                                  items:
                                    x-kubernetes-preserve-unknown-fields: true
                                    type: object
                                    description: As in an HTTPRoute.
                                  description: As in an HTTPRoute.
                            description: "Default: the main workload's Service."
                          timeouts:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            description: As in an HTTPRoute.
                          retry:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            description: As in an HTTPRoute.
                          sessionPersistence:
                            x-kubernetes-preserve-unknown-fields: true
                            type: object
                            description: As in an HTTPRoute.
                      maxItems: 16
                      description: "Default: everything to the main workload's Service."
                  description: A Gateway API HTTPRoute.
                networkPolicy:
                  type: object
                  properties:
                    egress:
                      type: array
                      items:
                        type: object
                        properties:
                          ports:
                            type: array
                            items:
                              type: object
                              properties:
                                endPort:
                                  type: integer
                                port:
                                  x-kubernetes-int-or-string: true
                                protocol:
                                  type: string
                                  enum:
                                    - SCTP
                                    - TCP
                                    - UDP
                          to:
                            type: array
                            items:
                              type: object
                              properties:
                                ipBlock:
                                  type: object
                                  required:
                                    - cidr
                                  properties:
                                    cidr:
                                      type: string
                                    except:
                                      type: array
                                      items:
                                        type: string
                                namespaceSelector:
                                  type: object
                                  properties:
                                    matchExpressions:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - key
                                          - operator
                                        properties:
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          values:
                                            type: array
                                            items:
                                              type: string
                                    matchLabels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                podSelector:
                                  type: object
                                  properties:
                                    matchExpressions:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - key
                                          - operator
                                        properties:
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          values:
                                            type: array
                                            items:
                                              type: string
                                    matchLabels:
                                      type: object
                                      additionalProperties:
                                        type: string
                    ingress:
                      type: array
                      items:
                        type: object
                        properties:
                          from:
                            type: array
                            items:
                              type: object
                              properties:
                                ipBlock:
                                  type: object
                                  required:
                                    - cidr
                                  properties:
                                    cidr:
                                      type: string
                                    except:
                                      type: array
                                      items:
                                        type: string
                                namespaceSelector:
                                  type: object
                                  properties:
                                    matchExpressions:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - key
                                          - operator
                                        properties:
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          values:
                                            type: array
                                            items:
                                              type: string
                                    matchLabels:
                                      type: object
                                      additionalProperties:
                                        type: string
                                podSelector:
                                  type: object
                                  properties:
                                    matchExpressions:
                                      type: array
                                      items:
                                        type: object
                                        required:
                                          - key
                                          - operator
                                        properties:
                                          key:
                                            type: string
                                          operator:
                                            type: string
                                          values:
                                            type: array
                                            items:
                                              type: string
                                    matchLabels:
                                      type: object
                                      additionalProperties:
                                        type: string
                          ports:
                            type: array
                            items:
                              type: object
                              properties:
                                endPort:
                                  type: integer
                                port:
                                  x-kubernetes-int-or-string: true
                                protocol:
                                  type: string
                                  enum:
                                    - SCTP
                                    - TCP
                                    - UDP
                    podSelector:
                      type: object
                      properties:
                        matchExpressions:
                          type: array
                          items:
                            type: object
                            required:
                              - key
                              - operator
                            properties:
                              key:
                                type: string
                              operator:
                                type: string
                              values:
                                type: array
                                items:
                                  type: string
                        matchLabels:
                          type: object
                          additionalProperties:
                            type: string
                    policyTypes:
                      type: array
                      items:
                        type: string
                        enum:
                          - Egress
                          - Ingress
                  description: A NetworkPolicySpec. Its `podSelector` defaults to this app's pods.
                mesh:
                  type: object
                  properties:
                    injectSidecar:
                      type: boolean
                      description: Asks the mesh to add its proxy to the pods, or not to.
                    provider:
                      type: string
                      enum:
                        - Istio
                        - Linkerd
                      description: "Default: Istio."
                    trafficPolicy:
                      x-kubernetes-preserve-unknown-fields: true
                      type: object
                      description: As in Istio's DestinationRule.
                  description: Joins a service mesh.
                  x-kubernetes-validations:
                    - rule: "!has(self.trafficPolicy) || (self.?provider.orValue('Istio') == 'Istio')"
                      message: needs the provider Istio
                      fieldPath: .trafficPolicy
                config:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: Names the entry in messages and in the history.
                      data:
                        type: object
                        additionalProperties:
                          x-kubernetes-int-or-string: true
                          description: The value, or the text of the file.
                        description: "The content itself: variables, or files if there is a mountPath."
                        maxProperties: 1000
                        x-kubernetes-validations:
                          - rule: self.all(key, size(key) <= 253 && key.matches('^[-._a-zA-Z0-9]+$') && key != '.' && !key.startsWith('..'))
                            message: a key has at most 253 letters, digits, '-', '_' and '.', is not '.' and does not start with '..'
                      configMapRef:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            maxLength: 253
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            description: The ConfigMap's name.
                        description: A ConfigMap in the Application's namespace. Pods use a snapshot of it.
                      source:
                        type: object
                        required:
                          - provider
                          - key
                        properties:
                          provider:
                            type: string
                            maxLength: 63
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                            description: A provider that the administrator declared in the operator's values.
                          key:
                            type: string
                            description: What to read, as a path. With a mountPath, its last segment names the file.
                            minLength: 1
                            maxLength: 512
                            x-kubernetes-validations:
                              - rule: "!self.matches('(^|/)[.]{1,2}(/|$)|//|/$')"
                                message: no segment of a key is empty, '.' or '..'
                              - rule: "!self.matches('[%;\\\\\\\\[:cntrl:]]')"
                                message: a key is written as it is, not encoded, and has no '%', ';', backslash or control character
                          format:
                            type: string
                            enum:
                              - json
                              - yaml
                              - env
                              - properties
                            description: "How to read variables from the content. Default: by the key's extension, else by the content."
                        description: A key in a config centre.
                      mountPath:
                        type: string
                        description: The folder in which the content appears as files. Without it, it becomes environment variables.
                        maxLength: 1024
                        pattern: ^/
                      for:
                        type: array
                        items:
                          type: string
                          maxLength: 63
                          pattern: ^([*]|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        description: 'The workloads that get it, or "*" for all. Default: main and those that inherit its image.'
                        minItems: 1
                        maxItems: 64
                      onChange:
                        type: string
                        enum:
                          - Release
                          - NextRelease
                          - Reload
                        description: What new content does. Release (default) starts a release. NextRelease waits for the next one. Reload changes the mounted files in place, with no restart and no rollback.
                    description: Config that is released, and rolled back, with the app.
                    x-kubernetes-validations:
                      - rule: "(has(self.data) ? 1 : 0) + (has(self.configMapRef) ? 1 : 0) + (has(self.source) ? 1 : 0) == 1"
                        message: give exactly one of data, configMapRef and source
                      - rule: "!has(self.onChange) || self.onChange != 'Reload' || has(self.mountPath)"
                        message: "Reload needs a mountPath: the variables of a running process cannot change"
                        fieldPath: .onChange
                  maxItems: 32
                  description: Config, released and rolled back with the app.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                secrets:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: Names the entry, and a generated Secret as `<app>-<name>`.
                      generate:
                        type: array
                        items:
                          type: string
                          maxLength: 253
                          pattern: ^[-._a-zA-Z0-9]+$
                        maxItems: 64
                        description: Keys to fill with random values, once. The Secret outlives the entry and the Application.
                        minItems: 1
                        x-kubernetes-list-type: set
                      secretRef:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            maxLength: 253
                            pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                            description: The Secret's name.
                        description: A Secret of this namespace.
                      mountPath:
                        type: string
                        maxLength: 1024
                        pattern: ^/
                        description: Mounts the keys as files here. Without it they are environment variables.
                      for:
                        type: array
                        items:
                          type: string
                          maxLength: 63
                          pattern: ^([*]|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        description: 'The workloads that get it, or "*" for all. Default: main and those that inherit its image.'
                        minItems: 1
                        maxItems: 64
                      onChange:
                        type: string
                        enum:
                          - Restart
                          - Ignore
                        description: "Whether new data restarts the pods. Default: Restart."
                    x-kubernetes-validations:
                      - rule: has(self.generate) != has(self.secretRef)
                        message: set exactly one of generate and secretRef
                  maxItems: 32
                  description: Secrets, generated or referred to.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                storage:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: Names the entry, and its claim as `<app>-<name>`.
                      size:
                        type: string
                        maxLength: 32
                        pattern: ^[0-9]+(\.[0-9]+)?([KMGTPE]i|[kMGTPE])?$
                        description: The size of the claim, such as `10Gi`. It can grow. The claim outlives the Application.
                      storageClassName:
                        type: string
                        maxLength: 253
                        description: "Default: the cluster's. It cannot be changed."
                      accessModes:
                        type: array
                        items:
                          type: string
                          enum:
                            - ReadWriteOnce
                            - ReadWriteOncePod
                            - ReadWriteMany
                            - ReadOnlyMany
                        maxItems: 4
                        description: "Default: ReadWriteOnce. They cannot be changed."
                        minItems: 1
                        x-kubernetes-list-type: set
                      existingClaim:
                        type: string
                        maxLength: 253
                        pattern: ^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$
                        description: A PersistentVolumeClaim of this namespace, in place of a new one.
                      mountPath:
                        type: string
                        maxLength: 1024
                        pattern: ^/
                        description: Where the volume is mounted.
                      for:
                        type: array
                        items:
                          type: string
                          maxLength: 63
                          pattern: ^([*]|[a-z0-9]([-a-z0-9]*[a-z0-9])?)$
                        description: 'The workloads that mount it, or "*" for all. Default: main.'
                        minItems: 1
                        maxItems: 64
                    x-kubernetes-validations:
                      - rule: has(self.size) != has(self.existingClaim)
                        message: set exactly one of size and existingClaim
                      - rule: "!has(self.storageClassName) || (has(self.size))"
                        message: an existingClaim has its own class
                        fieldPath: .storageClassName
                      - rule: "!has(self.accessModes) || (has(self.size))"
                        message: an existingClaim has its own access modes
                        fieldPath: .accessModes
                      - rule: "!has(self.size) || (quantity(self.size).isGreaterThan(quantity('0')))"
                        message: must be above 0
                        fieldPath: .size
                      - rule: "!has(self.size) || (!has(oldSelf.size) || !quantity(self.size).isLessThan(quantity(oldSelf.size)))"
                        message: storage cannot shrink
                        fieldPath: .size
                      - rule: "!has(self.size) || !has(oldSelf.size) || has(self.storageClassName) == has(oldSelf.storageClassName) && (!has(self.storageClassName) || self.storageClassName == oldSelf.storageClassName)"
                        message: "a claim's storage class cannot change: add an entry with another name"
                        fieldPath: .storageClassName
                      - rule: "!has(self.size) || !has(oldSelf.size) || (has(self.accessModes) ? self.accessModes : ['ReadWriteOnce']) == (has(oldSelf.accessModes) ? oldSelf.accessModes : ['ReadWriteOnce'])"
                        message: "a claim's access modes cannot change: add an entry with another name"
                        fieldPath: .accessModes
                  maxItems: 32
                  description: Persistent volumes.
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - name
                dependsOn:
                  type: array
                  items:
                    type: object
                    required:
                      - name
                    properties:
                      name:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: The other Application's name.
                      namespace:
                        type: string
                        maxLength: 63
                        pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                        description: "Default: this Application's."
                      condition:
                        type: string
                        minLength: 1
                        maxLength: 63
                        description: "The condition that must be true. Default: Available."
                  maxItems: 64
                  description: Nothing is created or released until these Applications are available.
                paused:
                  type: boolean
                  description: Stops the rollout where it is. Scaling, repair, abort and rollback go on.
                rolloutStrategy:
                  type: string
                  enum:
                    - RollingUpdate
                    - Recreate
                    - BlueGreen
                    - Canary
                  description: "How new pods of the main workload take over. Default: RollingUpdate."
                rolloutConfig:
                  type: object
                  properties:
                    maxSurge:
                      x-kubernetes-int-or-string: true
                      description: "RollingUpdate: how many pods, or what percentage, may run above the count."
                      minimum: 0
                      maxLength: 8
                      pattern: ^[0-9]+%$
                    maxUnavailable:
                      x-kubernetes-int-or-string: true
                      description: "RollingUpdate: how many may be missing. Default: 0."
                      minimum: 0
                      maxLength: 8
                      pattern: ^[0-9]+%$
                    progressDeadlineSeconds:
                      type: integer
                      minimum: 1
                      maximum: 2147483647
                      description: "With no progress in this long, the release fails. Pauses and Jobs do not count. Default: 600."
                    autoRollback:
                      type: boolean
                      description: "Whether a failed release is rolled back. Default: true."
                    drainSeconds:
                      type: integer
                      minimum: 0
                      maximum: 2147483647
                      description: "The time between taking traffic off pods and stopping them. Default: 5."
                    proxyLagSeconds:
                      type: integer
                      minimum: 1
                      maximum: 600
                      description: "How long proxies take to learn of a change. Default: 3, or the operator's setting."
                    rollbackWindow:
                      type: integer
                      minimum: 0
                      maximum: 2147483647
                      description: "A spec with the pods of one of this many earlier Live revisions takes no steps. Default: 0."
                    autoPromote:
                      type: boolean
                      description: "BlueGreen: switches without waiting for `promote`. Default: true."
                    scaleDownDelaySeconds:
                      type: integer
                      minimum: 0
                      maximum: 2147483647
                      description: "BlueGreen: how long the old track is kept after the switch. Default: 300."
                    trafficRouting:
                      type: string
                      enum:
                        - Gateway
                        - Nginx
                        - Replicas
                      description: "What splits the traffic. Default: Gateway with `route`, Nginx with class nginx, else Replicas."
                    steps:
                      type: array
                      items:
                        type: object
                        required:
                          - weight
                        properties:
                          weight:
                            type: integer
                            minimum: 0
                            maximum: 100
                            description: The candidate's percentage of the traffic.
                          holdSeconds:
                            type: integer
                            minimum: 0
                            maximum: 2147483647
                            description: How long the step lasts at least.
                          manual:
                            type: boolean
                            description: Waits for the `promote` command.
                          header:
                            type: object
                            required:
                              - name
                              - value
                            properties:
                              name:
                                type: string
                                maxLength: 256
                                pattern: ^[-A-Za-z0-9!#$%&'*+.^_`|~]+$
                                description: The header's name.
                              value:
                                type: string
                                minLength: 1
                                maxLength: 4096
                                description: Its exact value.
                            description: Requests with this header go to the candidate. It needs Gateway or Nginx routing.
                            x-kubernetes-validations:
                              - rule: self.value.matches('^[!-~]([ -~]*[!-~])?$')
                                message: "no request would match: use printable ASCII, with no line break, and no space at either end"
                                fieldPath: .value
                      maxItems: 100
                      description: "Canary: the steps. Default: 10, 30, 50 and 100, each with a hold of 60 seconds."
                      minItems: 1
                    analysis:
                      type: object
                      required:
                        - checks
                      properties:
                        minSamples:
                          type: integer
                          minimum: 1
                          maximum: 100
                          description: "Good samples that a pass needs. A figure with no request count needs them in a row. Default: 3."
                        noDataSeconds:
                          type: integer
                          minimum: 1
                          maximum: 2147483647
                          description: "With no verdict in this long, the release is rolled back. Default: 300."
                        checks:
                          type: array
                          items:
                            type: object
                            required:
                              - metric
                            properties:
                              metric:
                                type: string
                                minLength: 1
                                maxLength: 96
                                description: A source's name in `metrics.sources`, or one of a Redis source's figures, such as cache.hitRatio.
                              max:
                                type: number
                                description: The highest figure that passes.
                              min:
                                type: number
                                description: The lowest figure that passes.
                              maxRatioToStable:
                                type: number
                                minimum: 0
                                exclusiveMinimum: true
                                description: How many times the stable track's figure the candidate's may be.
                            x-kubernetes-validations:
                              - rule: has(self.max) || has(self.min) || has(self.maxRatioToStable)
                                message: give max, min or maxRatioToStable
                              - rule: "!has(self.max) || !has(self.min) || self.min <= self.max"
                                message: min is above max
                          minItems: 1
                          maxItems: 16
                          description: All of them must pass.
                      description: Judges each Canary step above weight 0, and a BlueGreen release while its old track is kept.
                  description: The details of the strategy. Fields of other strategies are kept and ignored.
                  x-kubernetes-validations:
                    - rule: "!has(self.maxSurge) || !string(self.maxSurge).matches('^0+%?$') || (has(self.maxUnavailable) && !string(self.maxUnavailable).matches('^0+%?$'))"
                      message: "maxSurge and maxUnavailable (0 by default) cannot both be 0: no pod could be replaced"
                      fieldPath: .maxSurge
                    - rule: "!has(self.maxUnavailable) || string(self.maxUnavailable).matches('^([0-9]+|0*[0-9]{1,2}%|100%)$')"
                      message: must not be above 100%
                      fieldPath: .maxUnavailable
                metrics:
                  type: object
                  properties:
                    intervalSeconds:
                      type: integer
                      minimum: 1
                      maximum: 3600
                      description: "The time between samples. Default: 10."
                    sources:
                      type: array
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            maxLength: 63
                            pattern: ^[a-zA-Z][-a-zA-Z0-9_]*$
                            description: The name of the figure, in `status.metrics` and in checks.
                          workload:
                            type: string
                            maxLength: 63
                            pattern: ^[a-z0-9]([-a-z0-9]*[a-z0-9])?$
                            description: Whose pods to read. In an Application the default is `main`.
                          scrape:
                            type: object
                            required:
                              - port
                            properties:
                              port:
                                type: integer
                                minimum: 1
                                maximum: 65535
                                description: The pod port that serves Prometheus or OpenMetrics text.
                              path:
                                type: string
                                maxLength: 256
                                pattern: ^/[!-~]*$
                                description: "The HTTP path. Default: /metrics."
                              gauge:
                                type: string
                                minLength: 1
                                maxLength: 512
                                description: A series selector. The figure is the value of its series.
                              aggregate:
                                type: string
                                enum:
                                  - Sum
                                  - Average
                                  - Max
                                  - Min
                                description: "How the pods' gauges combine. Default: Sum."
                              rate:
                                type: string
                                minLength: 1
                                maxLength: 512
                                description: A selector of counters. The figure is their growth per second, over all pods.
                              per:
                                type: string
                                minLength: 1
                                maxLength: 512
                                description: A selector of counters that count requests. The figure is then `rate` per request.
                              histogram:
                                type: string
                                minLength: 1
                                maxLength: 512
                                description: A histogram's name, without `_bucket`, and optional label matchers.
                              quantile:
                                type: number
                                minimum: 0
                                maximum: 1
                                exclusiveMinimum: true
                                exclusiveMaximum: true
                                description: Which quantile of `histogram`, such as 0.99.
                            description: Reads the pods themselves.
                            x-kubernetes-validations:
                              - rule: "[has(self.gauge), has(self.rate), has(self.histogram)].exists_one(given, given)"
                                message: give exactly one of gauge, rate, histogram
                              - rule: "!has(self.per) || has(self.rate)"
                                message: per needs rate
                              - rule: "!has(self.aggregate) || has(self.gauge)"
                                message: aggregate needs gauge
                              - rule: has(self.histogram) == has(self.quantile)
                                message: histogram and quantile go together
                          prometheus:
                            type: object
                            properties:
                              template:
                                type: string
                                minLength: 1
                                maxLength: 63
                                description: The name of a template in the chart's values.
                              query:
                                type: string
                                minLength: 1
                                maxLength: 4096
                                description: PromQL that gives one number. It may use {{namespace}}, {{app}}, {{pods}} and {{window}}.
                              rate:
                                type: string
                                minLength: 1
                                maxLength: 1024
                                description: PromQL that selects counters, with no rate() around them. The figure is their growth per `per`.
                              per:
                                type: string
                                minLength: 1
                                maxLength: 1024
                                description: PromQL that selects the counters of all requests.
                              histogram:
                                type: string
                                minLength: 1
                                maxLength: 1024
                                description: PromQL that selects a histogram's `_bucket` series, with no rate() around them.
                              quantile:
                                type: number
                                minimum: 0
                                maximum: 1
                                exclusiveMinimum: true
                                exclusiveMaximum: true
                                description: Which quantile of `histogram`, such as 0.99.
                            description: Asks the Prometheus that the chart's values name. All but `template` need the namespace's permission.
                            x-kubernetes-validations:
                              - rule: "[has(self.template), has(self.query), has(self.rate), has(self.histogram)].exists_one(given, given)"
                                message: give exactly one of template, query, rate, histogram
                              - rule: has(self.rate) == has(self.per)
                                message: rate and per go together
                              - rule: has(self.histogram) == has(self.quantile)
                                message: histogram and quantile go together
                          redis:
                            type: object
                            properties:
                              port:
                                type: integer
                                minimum: 1
                                maximum: 65535
                                description: "The pod port. Default: 6379."
                            description: Reads INFO from Redis or Valkey pods. Gives <name>.hitRatio, <name>.usedMemoryBytes, <name>.evictionsPerSecond and <name>.opsPerSecond.
                        x-kubernetes-validations:
                          - rule: "[has(self.scrape), has(self.prometheus), has(self.redis)].exists_one(given, given)"
                            message: give exactly one of scrape, prometheus, redis
                      maxItems: 32
                      description: What to sample.
                      x-kubernetes-list-type: map
                      x-kubernetes-list-map-keys:
                        - name
                  description: Sampled figures. They appear in the app's CacheMetrics, and a rollout's checks name them.
                revisionHistoryLimit:
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                  description: "How many old revisions are kept, besides the newest and those in use. Default: 10."
              description: The app. The workload fields at the top describe its main workload, a Deployment.
              x-kubernetes-validations:
                - rule: "!has(self.port) || !has(self.ports)"
                  message: set port or ports, not both
                - rule: has(self.image) || (has(self.workloads) && self.workloads.size() > 0)
                  message: an Application needs an image, or workloads
                  fieldPath: .image
                - rule: "has(self.image) || (has(self.command) ? 'spec.command' : has(self.args) ? 'spec.args' : has(self.env) ? 'spec.env' : has(self.envFrom) ? 'spec.envFrom' : has(self.resources) ? 'spec.resources' : has(self.resourceClaims) ? 'spec.resourceClaims' : has(self.readinessProbe) ? 'spec.readinessProbe' : has(self.livenessProbe) ? 'spec.livenessProbe' : has(self.startupProbe) ? 'spec.startupProbe' : has(self.securityContext) ? 'spec.securityContext' : has(self.serviceAccountName) ? 'spec.serviceAccountName' : has(self.imagePullSecrets) ? 'spec.imagePullSecrets' : has(self.port) ? 'spec.port' : has(self.ports) ? 'spec.ports' : has(self.serviceName) ? 'spec.serviceName' : has(self.hpa) ? 'spec.hpa' : has(self.disruptionBudget) ? 'spec.disruptionBudget' : has(self.deploymentOverrides) ? 'spec.deploymentOverrides' : has(self.serviceOverrides) ? 'spec.serviceOverrides' : '') == ''"
                  message: a field of the main workload needs spec.image
                  messageExpression: "(has(self.command) ? 'spec.command' : has(self.args) ? 'spec.args' : has(self.env) ? 'spec.env' : has(self.envFrom) ? 'spec.envFrom' : has(self.resources) ? 'spec.resources' : has(self.resourceClaims) ? 'spec.resourceClaims' : has(self.readinessProbe) ? 'spec.readinessProbe' : has(self.livenessProbe) ? 'spec.livenessProbe' : has(self.startupProbe) ? 'spec.startupProbe' : has(self.securityContext) ? 'spec.securityContext' : has(self.serviceAccountName) ? 'spec.serviceAccountName' : has(self.imagePullSecrets) ? 'spec.imagePullSecrets' : has(self.port) ? 'spec.port' : has(self.ports) ? 'spec.ports' : has(self.serviceName) ? 'spec.serviceName' : has(self.hpa) ? 'spec.hpa' : has(self.disruptionBudget) ? 'spec.disruptionBudget' : has(self.deploymentOverrides) ? 'spec.deploymentOverrides' : has(self.serviceOverrides) ? 'spec.serviceOverrides' : '') + ' belongs to the main workload, which needs spec.image'"
                - rule: "!has(self.workloads) || (has(self.image) || self.workloads.all(w, has(w.image)))"
                  message: with no spec.image to inherit, every workload needs an image
                  fieldPath: .workloads
                - rule: "!has(self.serviceOverrides) || ((has(self.port) || has(self.ports)) || has(self.serviceOverrides.ports))"
                  message: "there is no Service to override: set port or ports"
                  fieldPath: .serviceOverrides
                - rule: "!has(self.route) || (has(self.route.rules) || (has(self.port) || has(self.ports)))"
                  message: a route with no rules needs spec.port or spec.ports
                  fieldPath: .route
                - rule: "!has(self.config) || (self.config.all(e, !has(e.__for__) || e.__for__.all(n, n == '*' || (n == 'main' ? has(self.image) : has(self.workloads) && self.workloads.exists(w, w.name == n)))))"
                  message: "`for` names a workload that does not exist"
                  fieldPath: .config
                - rule: "!has(self.config) || (has(self.image) || self.config.all(e, has(e.__for__) || false))"
                  message: with no main workload, `for` must say which workloads get each entry
                  fieldPath: .config
                - rule: "!has(self.secrets) || (self.secrets.all(e, !has(e.__for__) || e.__for__.all(n, n == '*' || (n == 'main' ? has(self.image) : has(self.workloads) && self.workloads.exists(w, w.name == n)))))"
                  message: "`for` names a workload that does not exist"
                  fieldPath: .secrets
                - rule: "!has(self.secrets) || (has(self.image) || self.secrets.all(e, has(e.__for__) || !has(e.mountPath)))"
                  message: with no main workload, `for` must say which workloads get each entry
                  fieldPath: .secrets
                - rule: "!has(self.storage) || (self.storage.all(e, !has(e.__for__) || e.__for__.all(n, n == '*' || (n == 'main' ? has(self.image) : has(self.workloads) && self.workloads.exists(w, w.name == n)))))"
                  message: "`for` names a workload that does not exist"
                  fieldPath: .storage
                - rule: "!has(self.storage) || (has(self.image) || self.storage.all(e, has(e.__for__) || !has(e.mountPath)))"
                  message: with no main workload, `for` must say which workloads get each entry
                  fieldPath: .storage
                - rule: "!has(self.services) || (self.services.all(s, has(s.selector) || (has(s.workload) ? (s.workload == 'main' ? has(self.image) : has(self.workloads) && self.workloads.exists(w, w.name == s.workload)) : has(self.image))))"
                  message: "`workload` (main by default) names a workload that does not exist"
                  fieldPath: .services
                - rule: "!has(self.metrics) || !has(self.metrics.sources) || self.metrics.sources.all(s, has(s.workload) ? (s.workload == 'main' ? has(self.image) : has(self.workloads) && self.workloads.exists(w, w.name == s.workload)) : has(self.image) || has(s.prometheus))"
                  message: "`workload` (main by default) names a workload that does not exist"
                  fieldPath: .metrics.sources
                - rule: "!has(self.rolloutConfig) || !has(self.rolloutConfig.analysis) || has(self.metrics) && has(self.metrics.sources) && self.rolloutConfig.analysis.checks.all(c, self.metrics.sources.exists(s, has(s.redis) ? c.metric.startsWith(s.name + '.') : c.metric == s.name))"
                  message: each check's `metric` must name one of spec.metrics.sources, or a figure of a redis source
                  fieldPath: .rolloutConfig.analysis.checks
                - rule: "!has(self.rolloutStrategy) || (has(self.image) || !(self.rolloutStrategy in ['BlueGreen', 'Canary']))"
                  message: BlueGreen and Canary release the main workload, which needs spec.image
                  fieldPath: .rolloutStrategy
                - rule: self.?rolloutConfig.?trafficRouting.orValue('') != 'Gateway' || has(self.route)
                  message: Gateway routing needs spec.route
                  fieldPath: .rolloutConfig.trafficRouting
                - rule: self.?rolloutConfig.?trafficRouting.orValue('') != 'Nginx' || has(self.ingress)
                  message: Nginx routing needs spec.ingress
                  fieldPath: .rolloutConfig.trafficRouting
                - rule: "self.?rolloutStrategy.orValue('RollingUpdate') != 'Canary' || !has(self.rolloutConfig) || !has(self.rolloutConfig.steps) || self.rolloutConfig.steps.all(s, !has(s.header)) || (self.?rolloutConfig.?trafficRouting.orValue('') == '' ? has(self.route) || 'nginx' in [self.?ingress.?className.orValue(''), self.?ingress.?ingressClassName.orValue('')] : self.?rolloutConfig.?trafficRouting.orValue('') != 'Replicas')"
                  message: "a step with a header needs a router: spec.route, or spec.ingress with Nginx routing"
                  fieldPath: .rolloutConfig.steps
                - rule: "!has(self.storage) || (!has(self.image) || (has(self.hpa) ? self.hpa.maxReplicas : self.?replicas.orValue(1)) <= 1 && (self.?rolloutStrategy.orValue('RollingUpdate') == 'Recreate' || self.?rolloutStrategy.orValue('RollingUpdate') == 'RollingUpdate' && has(self.rolloutConfig) && has(self.rolloutConfig.maxSurge) && string(self.rolloutConfig.maxSurge).matches('^0+%?$')) || !self.storage.exists(v, has(v.size) && has(v.mountPath) && !(has(v.accessModes) && ('ReadWriteMany' in v.accessModes || 'ReadOnlyMany' in v.accessModes)) && (!has(v.__for__) || v.__for__.exists(n, n == '*' || n == 'main'))))"
                  message: "ReadWriteOnce storage serves one pod at a time: set replicas: 1 and rolloutStrategy: Recreate, or use accessModes: [ReadWriteMany], or a StatefulSet"
                  fieldPath: .storage
                - rule: "!has(self.storage) || (!has(self.workloads) || self.workloads.all(w, w.type != 'Deployment' || (has(w.hpa) ? w.hpa.maxReplicas : w.?replicas.orValue(1)) <= 1 || !self.storage.exists(v, has(v.size) && has(v.mountPath) && !(has(v.accessModes) && ('ReadWriteMany' in v.accessModes || 'ReadOnlyMany' in v.accessModes)) && has(v.__for__) && ('*' in v.__for__ || w.name in v.__for__))))"
                  message: "ReadWriteOnce storage serves one pod at a time: give the Deployment in `for` one replica, or use accessModes: [ReadWriteMany], or a StatefulSet"
                  fieldPath: .storage
            status:
              type: object
              properties:
                observedGeneration:
                  type: integer
                  default: -1
                  description: The generation that this status describes, or -1 before the first.
                conditions:
                  type: array
                  items:
                    type: object
                    required:
                      - type
                      - status
                      - reason
                      - message
                      - lastTransitionTime
                    properties:
                      type:
                        type: string
                        maxLength: 63
                        description: What the condition is about.
                      status:
                        type: string
                        enum:
                          - "True"
                          - "False"
                          - Unknown
                        description: Whether it holds.
                      reason:
                        type: string
                        description: Why, in one word for programs.
                      message:
                        type: string
                        description: Why, for people.
                      observedGeneration:
                        type: integer
                        description: The generation that this was judged on.
                      lastTransitionTime:
                        type: string
                        format: date-time
                        description: When the status last changed.
                  description: The current conditions.
                  maxItems: 16
                  x-kubernetes-list-type: map
                  x-kubernetes-list-map-keys:
                    - type
                phase:
                  type: string
                  enum:
                    - Pending
                    - Creating
                    - Running
                    - Upgrading
                    - Degraded
                    - Failed
                  description: The conditions, in one word.
                reason:
                  type: string
                  description: Why it is in that phase, for programs.
                message:
                  type: string
                  description: Why it is in that phase, for people.
                deploymentName:
                  type: string
                  description: The main workload's stable Deployment.
                serviceName:
                  type: string
                  description: The main workload's Service.
                currentRevision:
                  type: integer
                  description: The revision that serves.
                latestRevision:
                  type: integer
                  description: The newest revision.
                currentVersion:
                  type: string
                  description: The tag of the image that serves.
                lastUpdated:
                  type: string
                  format: date-time
                  description: When the status last changed.
                rollout:
                  type: object
                  properties:
                    revision:
                      type: integer
                      description: The revision that is being released.
                    state:
                      type: string
                      description: Progressing, Paused, AwaitingPromotion, Analysing, Promoting, RollingBack, RolledBack or Complete.
                    step:
                      type: integer
                      description: The step it is at, from 1.
                    steps:
                      type: integer
                      description: How many steps there are.
                    weight:
                      type: integer
                      description: The percentage of traffic that the candidate gets.
                    analysis:
                      type: string
                      description: The name of the CacheMetrics that judges this step.
                  description: Where the latest release stands.
                command:
                  type: object
                  required:
                    - value
                    - accepted
                  properties:
                    value:
                      type: string
                      description: The value of the command annotation.
                    accepted:
                      type: boolean
                      description: False if the command could not be followed.
                    message:
                      type: string
                      description: What it did, or why it was refused.
                  description: The last command that was taken. The rest of the status already reflects it.
                deploymentStatus:
                  type: string
                  description: The main workload in short, such as "2/3 ready".
                serviceStatus:
                  type: string
                  description: Its Service in short, such as "Ready".
                detail:
                  type: object
                  properties:
                    replicas:
                      type: integer
                      description: The main workload's pods.
                    readyReplicas:
                      type: integer
                      description: How many of them are ready.
                    availableReplicas:
                      type: integer
                      description: How many of them are available.
                    selector:
                      type: string
                      description: Their label selector, for the scale subresource.
                    workloads:
                      type: array
                      items:
                        type: object
                        required:
                          - name
                        properties:
                          name:
                            type: string
                            description: "`main`, or the name in `workloads`."
                          type:
                            type: string
                            description: Its Kind.
                          objectName:
                            type: string
                            description: The name of the object that runs it.
                          revision:
                            type: integer
                            description: The revision that it runs.
                          replicas:
                            type: integer
                            description: How many pods it should have.
                          readyReplicas:
                            type: integer
                            description: How many are ready.
                          state:
                            type: string
                            description: How it is doing, in a word.
                      description: Each workload.
                  description: The counts that move often. A change to these alone is written at most once in two seconds.
              default: {}
              description: What the operator last saw. Only the operator writes it.
          description: "A whole app: its workloads, traffic, config and storage, and how it is released."
      subresources:
        status: {}
        scale:
          specReplicasPath: .spec.replicas
          statusReplicasPath: .status.detail.replicas
          labelSelectorPath: .status.detail.selector
      additionalPrinterColumns:
        - name: Phase
          type: string
          jsonPath: .status.phase
        - name: Pods
          type: string
          jsonPath: .status.deploymentStatus
        - name: Version
          type: string
          jsonPath: .status.currentVersion
        - name: Revision
          type: integer
          jsonPath: .status.currentRevision
        - name: Reason
          type: string
          jsonPath: .status.reason
        - name: Rollout
          type: string
          jsonPath: .status.rollout.state
          priority: 1
        - name: Weight
          type: integer
          jsonPath: .status.rollout.weight
          priority: 1
        - name: Message
          type: string
          jsonPath: .status.message
          priority: 1
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
