apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: workers}
spec:
  clusterName: prod
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 0% # right: maxSurge: 1
        maxUnavailable: 0 # want capi-rollout-zero-percent "maxSurge 0% and maxUnavailable 0 are both zero, so the controller takes one machine down anyway"
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}
