apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: 9999999999 # want count-overflows-controller "numberOfClusters 9999999999 does not fit 32 bits: it is stored, but the controller cannot decode the object" # right: numberOfClusters: 9999
