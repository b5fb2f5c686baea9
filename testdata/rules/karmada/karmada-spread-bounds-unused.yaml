apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints:
    - {spreadByField: cluster, maxGroups: 2}
    - {spreadByField: zone, minGroups: 2, maxGroups: 2} # want karmada-spread-bounds-unused "minGroups and maxGroups by zone are never used to choose clusters" # right: - {spreadByField: region, minGroups: 2, maxGroups: 2}
