apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata: {name: workers}
spec:
  clusterName: prod
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 0 # want capi-rollout-budgets-zero # right: maxUnavailable: 1
  template:
    spec:
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: AWSMachineTemplate, name: workers}
# case: topology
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
        rollout:
          strategy:
            type: RollingUpdate
            rollingUpdate: # want capi-rollout-budgets-zero
              maxSurge: 0
