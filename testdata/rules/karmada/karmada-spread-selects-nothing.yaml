apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints:
    - minGroups: 2 # want karmada-spread-selects-nothing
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
    - {spreadByLabel: rack, maxGroups: 2} # want karmada-spread-selects-nothing
