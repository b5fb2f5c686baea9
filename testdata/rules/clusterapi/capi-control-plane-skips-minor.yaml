apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: main
spec:
  replicas: 3
  version: v1.34.0 # want capi-control-plane-skips-minor "version changes from v1.32.9 to v1.34.0, but v1.33 may not be skipped" # was: version: v1.32.9 # right: version: v1.33.5
  machineTemplate: {spec: {infrastructureRef: {name: main}}}
# case: fewer members
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: main
spec:
  replicas: 3 # want scaled-down "the count falls from 5 to 3; its members can then lose 1, where they could lose 2" # was: replicas: 5
  version: v1.34.0
  machineTemplate: {spec: {infrastructureRef: {name: main}}}
