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
      machinePools:
      - name: general
        class: general
        replicas: 3 # want capi-topology-pool-fights-autoscaler "replicas is set beside the autoscaler's size annotations, so the topology controller undoes each change that the autoscaler makes" # right:
        metadata:
          annotations:
            cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size: "1"
            cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size: "5"
