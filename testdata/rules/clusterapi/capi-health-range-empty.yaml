apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: workers}
spec:
  clusterName: prod
  selector: {matchLabels: {cluster.x-k8s.io/deployment-name: workers}}
  remediation:
    triggerIf:
      unhealthyInRange: "[5-3]" # want capi-health-range-empty `unhealthyInRange is "[5-3]", so no unhealthy machine is ever replaced` # right: unhealthyInRange: "[3-5]"
