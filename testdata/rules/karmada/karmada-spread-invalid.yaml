apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints:
    - minGroups: 2
      maxGroups: 1 # want karmada-spread-invalid "maxGroups 1 is below minGroups 2" # right: maxGroups: 2
# case: region alone
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    spreadConstraints: # want karmada-spread-invalid "a constraint on a region, zone or provider needs one on cluster beside it"
    - {spreadByField: region, maxGroups: 2}
