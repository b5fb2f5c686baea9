apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints:
    - minGroups: 3 # want karmada-spread-above-candidates "minGroups is 3, but the affinity leaves 2, so nothing is scheduled" # right: - minGroups: 2
      maxGroups: 3
