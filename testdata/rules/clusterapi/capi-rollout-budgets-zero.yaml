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
        maxUnavailable: 0 # want capi-rollout-budgets-zero "maxSurge and maxUnavailable both come to 0, so no machine could ever be replaced" # right: maxUnavailable: 1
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
            rollingUpdate: # want capi-rollout-budgets-zero "maxSurge and maxUnavailable both come to 0, so no machine could ever be replaced; the Cluster is accepted, but the MachineDeployment made from it is refused"
              maxSurge: 0
