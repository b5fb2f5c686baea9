apiVersion: monitoring.coreos.com/v1alpha1
kind: PrometheusAgent
metadata: {name: main}
spec:
  mode: DaemonSet
  replicas: 2 # want prometheus-agent-daemonset-with-count "replicas is 2, but the agent runs one pod on each node" # right:
# case: shards
apiVersion: monitoring.coreos.com/v1alpha1
kind: PrometheusAgent
metadata: {name: main}
spec:
  mode: DaemonSet
  shards: 2 # want prometheus-agent-daemonset-with-count "shards is 2, but the agent runs one pod on each node"
# case: one shard
apiVersion: monitoring.coreos.com/v1alpha1
kind: PrometheusAgent
metadata: {name: main}
spec:
  mode: DaemonSet
  shards: 1
