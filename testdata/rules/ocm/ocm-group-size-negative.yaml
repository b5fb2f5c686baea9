apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: -1 # want ocm-group-size-negative "clustersPerDecisionGroup -1 is replaced by the whole fleet, so the clusters are not split" # right: clustersPerDecisionGroup: 5
