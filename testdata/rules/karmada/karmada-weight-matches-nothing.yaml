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
        - {targetCluster: {clusterNames: [wset]}, weight: 1} # want karmada-weight-matches-nothing "weight 1 is for wset, which the affinity rules out, so west gets no replicas" # right: - {targetCluster: {clusterNames: [west]}, weight: 1}
