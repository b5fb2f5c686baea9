apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: -1 # want ocm-number-of-clusters-negative "numberOfClusters is -1, on which the scheduler panics, so nothing is placed" # right: numberOfClusters: 3
