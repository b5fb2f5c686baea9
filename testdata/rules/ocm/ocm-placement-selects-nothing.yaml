apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: 0 # want ocm-placement-selects-nothing "numberOfClusters is 0, so no cluster is selected" # right: numberOfClusters: 3
