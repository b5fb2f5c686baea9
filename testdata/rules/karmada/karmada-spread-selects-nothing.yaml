apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints:
    - minGroups: 2 # want karmada-spread-selects-nothing "maxGroups for cluster is 0, which is not unlimited, so no cluster is selected"
      # right: maxGroups: 2
# case: label alone
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints:
    - {spreadByLabel: rack, maxGroups: 2} # want karmada-spread-selects-nothing "the scheduler spreads only by cluster and region, so with spreadByLabel alone nothing is scheduled"
