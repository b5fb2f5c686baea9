apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: workers}
spec:
  clusterName: prod
  selector: {matchLabels: {cluster.x-k8s.io/deployment-name: workers}}
  remediation:
    triggerIf:
      unhealthyInRange: "[1-3]"
      unhealthyLessThanOrEqualTo: 40% # want capi-health-limit-unused "unhealthyLessThanOrEqualTo 40% is not read, because unhealthyInRange is set" # right:
