apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: -1 # want ocm-group-size-negative # right: clustersPerDecisionGroup: 5
