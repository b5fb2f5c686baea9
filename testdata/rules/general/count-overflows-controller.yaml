apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: 9999999999 # want count-overflows-controller # right: numberOfClusters: 9999
