apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: workers
spec:
  clusterName: green # want capi-cluster-name-changed "clusterName changes from blue to green" # was: clusterName: blue # right: clusterName: blue
  replicas: 3
  template:
    spec: {infrastructureRef: {name: workers}}
