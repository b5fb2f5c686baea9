apiVersion: postgresql.cnpg.io/v1
kind: Pooler
metadata: {name: front}
spec:
  cluster: {name: db}
  pgbouncer: {}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: front}
spec:
  scaleTargetRef: {apiVersion: postgresql.cnpg.io/v1, kind: Pooler, name: front} # want cnpg-pooler-autoscaled "a Pooler's scale has no selector, so the autoscaler never acts on its metrics" # right: scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: pgbouncer}
  minReplicas: 2
  maxReplicas: 6
  metrics: [{type: External, external: {metric: {name: queued}, target: {type: AverageValue, averageValue: 10}}}]
