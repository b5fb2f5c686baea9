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
        maxUnavailable: 0 # want capi-rollout-zero-percent
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}
