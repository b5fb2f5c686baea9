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
        staticWeightList: # want karmada-cluster-without-weight "west has no weight, and so gets no replicas"
        - {targetCluster: {clusterNames: [east]}, weight: 2}
        # right: - {targetCluster: {clusterNames: [west]}, weight: 1}
