apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling: {} # right: replicaScheduling: {replicaDivisionPreference: Aggregated}
    spreadConstraints: [{maxGroups: 1}] # want karmada-spread-unused "spreadConstraints are skipped when replicas are divided by static or even weights"
# case: happens to hold
apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinity: {clusterNames: [east, west]}
    replicaScheduling:
      weightPreference:
        staticWeightList:
        - {targetCluster: {clusterNames: [east]}, weight: 2}
        - {targetCluster: {clusterNames: [west]}, weight: 1}
    spreadConstraints: [{minGroups: 2, maxGroups: 2}]
