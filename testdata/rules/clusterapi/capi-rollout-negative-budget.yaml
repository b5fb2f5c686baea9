apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: workers}
spec:
  clusterName: prod
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxUnavailable: -1 # want capi-rollout-negative-budget "maxSurge 1 and maxUnavailable -1 add up to 0, so a rollout never moves" # right: maxUnavailable: 0
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}
