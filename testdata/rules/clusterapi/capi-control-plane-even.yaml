apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: prod}
spec:
  replicas: 2 # want capi-control-plane-even "replicas is 2, but must be odd while etcd is stacked" # right: replicas: 3
  version: v1.34.0
  machineTemplate: {spec: {infrastructureRef: {kind: AWSMachineTemplate, name: prod}}}
# case: external etcd
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata: {name: prod}
spec:
  replicas: 2
  kubeadmConfigSpec: {clusterConfiguration: {etcd: {external: {endpoints: [etcd]}}}}
  version: v1.34.0
  machineTemplate: {spec: {infrastructureRef: {kind: AWSMachineTemplate, name: prod}}}
# case: topology
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: prod}
spec:
  topology:
    classRef: {name: standard}
    version: v1.34.0
    controlPlane:
      replicas: 2 # want capi-control-plane-even "replicas is 2, but must be odd while etcd is stacked; the Cluster is accepted, but the control plane made from it is refused"
    workers:
      machineDeployments:
      - name: general
        class: general
        replicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: {name: standard}
spec:
  controlPlane:
    templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard}
  workers:
    machineDeployments:
    - class: general
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachineTemplate, name: workers}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlaneTemplate
metadata: {name: standard}
spec:
  template: {spec: {}}
# case: template out of view
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: prod}
spec:
  topology:
    classRef: {name: standard}
    version: v1.34.0
    controlPlane:
      replicas: 2
    workers:
      machineDeployments:
      - name: general
        class: general
        replicas: 1
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: ClusterClass
metadata: {name: standard}
spec:
  controlPlane:
    templateRef: {apiVersion: controlplane.cluster.x-k8s.io/v1beta2, kind: KubeadmControlPlaneTemplate, name: standard}
  workers:
    machineDeployments:
    - class: general
      infrastructure:
        templateRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: VSphereMachineTemplate, name: workers}
