apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: workers}
spec:
  clusterName: prod
  selector: {matchLabels: {cluster.x-k8s.io/deployment-name: workers}}
  checks:
    nodeStartupTimeoutSeconds: 10 # want capi-startup-timeout-too-short "nodeStartupTimeoutSeconds is 10, but must be 0 or at least 30 seconds" # right: nodeStartupTimeoutSeconds: 600
