# Every field here must be accepted as it is spelled.
apiVersion: application.example.com/v1
kind: Application
metadata:
  name: shop
  labels: { tier: backend, env: prod }
spec:
  image: registry.example.com/shop:v1.2.3
  port: 8080
  replicas: 5
  env:
    - { name: DB_HOST, value: shop-db }
    - name: REDIS_URL
      valueFrom:
        secretKeyRef: { name: shop-secrets, key: redis-url }
  resources:
    requests: { cpu: 500m, memory: 512Mi }
    limits: { cpu: 2000m, memory: 2Gi }
  rolloutStrategy: RollingUpdate
  rolloutConfig: { maxSurge: 1, maxUnavailable: 0 }
  workloads:
    - name: db
      type: StatefulSet
      image: postgres:15
      replicas: 1
      statefulSpec:
        serviceName: shop-db
        volumeClaimTemplates:
          - metadata: { name: data }
            spec:
              accessModes: [ReadWriteOnce]
              resources:
                requests: { storage: 100Gi }
    - name: daily-report
      type: CronJob
      image: registry.example.com/report:v1
      schedule: '0 2 * * *'
      jobSpec: { completions: 1, backoffLimit: 3 }
  ingress:
    className: nginx
    rules:
      - host: shop.example.com
        http:
          paths:
            - path: /
              pathType: Prefix
              backend:
                service: { name: shop-service, port: 8080 }
