apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints:
    - {spreadByField: region, minGroups: 2, maxGroups: 2}
    - {spreadByField: cluster, maxGroups: 1} # want karmada-regions-above-clusters "maxGroups 1 is passed, since each of at least 2 regions gets a cluster" # right: - {spreadByField: cluster, maxGroups: 2}
