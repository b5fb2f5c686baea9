apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: prod}
spec:
  topology:
    classRef: {name: standard}
    version: v1.34.0
    controlPlane:
      replicas: 1
    workers:
      machineDeployments:
      - name: general
        class: general
        replicas: 3 # want capi-topology-replicas-with-bounds "replicas is set beside the autoscaler's size annotations, and a topology may have only one of the two" # right:
        metadata:
          annotations:
            cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "1"
            cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "5"
# case: from the class
apiVersion: cluster.x-k8s.io/v1beta2
kind: Cluster
metadata: {name: prod}
spec:
  topology:
    classRef: {name: standard}
    version: v1.34.0
    controlPlane:
      replicas: 1
    workers:
      machineDeployments:
      - name: general
        class: general
        replicas: 3 # want capi-topology-replicas-with-bounds "replicas is set beside the autoscaler's size annotations, and a topology may have only one of the two"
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
      metadata:
        annotations:
          cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "1"
          cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "5"
