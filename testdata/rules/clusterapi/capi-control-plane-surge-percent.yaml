apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: prod}
spec:
  replicas: 3
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 100% # want capi-control-plane-surge-percent `maxSurge "100%" is read as 0, so a member is removed before its replacement exists` # right: maxSurge: 1
  version: v1.34.0
  machineTemplate: {spec: {infrastructureRef: {kind: AWSMachineTemplate, name: prod}}}
