apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  name: standard # right: name: in-place
spec:
  template:
    spec:
      kubeadmConfigSpec: {format: cloud-config}
      rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 0}}} # want capi-control-plane-template-changed "maxSurge changes from 1 to 0" # was: rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}
# case: the old default is dropped
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata:
  name: standard
spec:
  template:
    spec:
      kubeadmConfigSpec: {format: cloud-config}
      # was: rollout: {strategy: {type: RollingUpdate, rollingUpdate: {maxSurge: 1}}}
