apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: workers}
spec:
  clusterName: prod
  rollout:
    strategy:
      type: OnDelete # right: type: RollingUpdate
      rollingUpdate: # want capi-rolling-update-unused "maxSurge and maxUnavailable do nothing when the type is OnDelete"
        maxSurge: 2
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}
