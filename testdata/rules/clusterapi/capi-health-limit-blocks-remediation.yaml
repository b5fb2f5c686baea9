apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: workers}
spec:
  clusterName: prod
  selector: {matchLabels: {cluster.x-k8s.io/deployment-name: workers}}
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 40% # want capi-health-limit-blocks-remediation "unhealthyLessThanOrEqualTo 40% of 2 machines rounds down to 0, so no unhealthy machine is ever replaced" # right: unhealthyLessThanOrEqualTo: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: workers}
spec:
  clusterName: prod
  replicas: 2
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}
# case: zero
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: workers}
spec:
  clusterName: prod
  selector: {matchLabels: {cluster.x-k8s.io/deployment-name: workers}}
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 0 # want capi-health-limit-blocks-remediation "unhealthyLessThanOrEqualTo is 0, so no unhealthy machine is ever replaced"
# case: pool out of view
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: workers}
spec:
  clusterName: prod
  selector: {matchLabels: {cluster.x-k8s.io/deployment-name: workers}}
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 10%
# case: another cluster
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineHealthCheck
metadata: {name: workers}
spec:
  clusterName: prod
  selector: {matchLabels: {cluster.x-k8s.io/deployment-name: workers}}
  remediation:
    triggerIf:
      unhealthyLessThanOrEqualTo: 40%
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: workers}
spec:
  clusterName: test
  replicas: 2
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}
