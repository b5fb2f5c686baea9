apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata:
  name: edge
  namespace: fleet
spec:
  clusterSets: [edge]
  numberOfClusters: 12
