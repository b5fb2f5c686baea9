apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: prod}
spec:
  replicas: 3
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 2 # want capi-control-plane-surge-invalid "maxSurge is 2, but must be 0 or 1" # right: maxSurge: 1
  version: v1.34.0
  machineTemplate: {spec: {infrastructureRef: {kind: AWSMachineTemplate, name: prod}}}
