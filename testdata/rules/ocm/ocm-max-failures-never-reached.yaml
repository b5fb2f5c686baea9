apiVersion: addon.open-cluster-management.io/v1beta1
kind: ClusterManagementAddOn
metadata: {name: logs}
spec:
  installStrategy:
    type: Placements
    placements:
    - name: fleet
      namespace: default
      rolloutStrategy:
        type: Progressive
        progressive:
          maxConcurrency: 2
          maxFailures: 100% # want ocm-max-failures-never-reached "maxFailures 100% can never be exceeded, so nothing stops a bad rollout" # right: maxFailures: 10%
# case: rounds up
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: ProgressivePerGroup
      progressivePerGroup:
        maxFailures: 75% # want ocm-max-failures-never-reached "maxFailures 75% comes to all 3 clusters of a decision group, so nothing stops a bad rollout"
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: 3
