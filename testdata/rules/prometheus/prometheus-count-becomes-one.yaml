apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  shards: 0 # want prometheus-count-becomes-one "shards 0 is taken for 1" # right: replicas: 0
# case: negative replicas
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  replicas: -2 # want prometheus-count-becomes-one "replicas -2 is taken for 1"
# case: a budget on one shard
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  replicas: 2
  shards: 3
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 2 # want pdb-blocks-eviction "minAvailable 2 leaves none of 2 pods to spare, so no pod can be evicted and node drains hang"
  selector: {matchLabels: {operator.prometheus.io/shard: "1"}}
# case: a budget on all shards
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  replicas: 2
  shards: 3
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 5
  selector: {matchLabels: {prometheus: main}}
