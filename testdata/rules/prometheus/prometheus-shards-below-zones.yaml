apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  shards: 2 # want prometheus-shards-below-zones "shards is 2, but must be at least the 3 values of the topology" # right: shards: 3
  shardingStrategy: {mode: Topology, topology: {values: [a, b, c]}}
# case: an unknown count
apiVersion: monitoring.coreos.com/v1
kind: Prometheus
metadata: {name: main}
spec:
  shards: ${N}
  shardingStrategy: {mode: Topology, topology: {values: [a, b, c]}}
