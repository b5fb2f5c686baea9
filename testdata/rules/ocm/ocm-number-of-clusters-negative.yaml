apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: -1 # want ocm-number-of-clusters-negative # right: numberOfClusters: 3
