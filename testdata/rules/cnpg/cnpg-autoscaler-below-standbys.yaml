apiVersion: postgresql.cnpg.io/v1
kind: Cluster
metadata: {name: db}
spec:
  instances: 3 # want replicas-set-under-autoscaler "each apply resets the count to 3, wherever the autoscaler has it"
  maxSyncReplicas: 2
  storage: {size: 1Gi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: db}
spec:
  scaleTargetRef: {apiVersion: postgresql.cnpg.io/v1, kind: Cluster, name: db}
  minReplicas: 2 # want cnpg-autoscaler-below-standbys "the minimum of 2 instances is below the primary and 2 synchronous standbys, so the operator refuses that count" # right: minReplicas: 3
  maxReplicas: 3
  metrics: [{type: External, external: {metric: {name: queued}, target: {type: AverageValue, averageValue: 10}}}]
