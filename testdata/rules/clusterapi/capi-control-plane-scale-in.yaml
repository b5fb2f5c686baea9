apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: prod}
spec:
  replicas: 1 # right: replicas: 3
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 0 # want capi-control-plane-scale-in "maxSurge 0 reads as 0, which needs at least 3 replicas, not 1"
  version: v1.34.0
  machineTemplate: {spec: {infrastructureRef: {kind: AWSMachineTemplate, name: prod}}}
