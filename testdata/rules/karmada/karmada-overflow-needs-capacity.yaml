apiVersion: policy.karmada.io/v1alpha1
kind: PropagationPolicy
metadata: {name: web}
spec:
  resourceSelectors:
  - {apiVersion: apps/v1, kind: Deployment, name: web}
  placement:
    clusterAffinities:
    - affinityName: main
      overflowAffinities: [{affinityName: cloud}] # want karmada-overflow-needs-capacity "overflowAffinities need Divided scheduling with Aggregated or a dynamic weight"
    # right: replicaScheduling: {weightPreference: {dynamicWeight: AvailableReplicas}}
