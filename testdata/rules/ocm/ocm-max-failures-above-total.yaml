apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: Progressive
      progressive:
        maxConcurrency: 2
        maxFailures: 20 # want ocm-max-failures-above-total "maxFailures 20 is above the 5 clusters of the Placement, so it is replaced by 0 and the first failure stops the rollout" # right: maxFailures: 2
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: 5
# case: group
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: ProgressivePerGroup
      progressivePerGroup:
        maxFailures: 5 # want ocm-max-failures-above-total "maxFailures 5 is above the 4 clusters of a decision group, so it is replaced by 0 and the first failure stops the rollout"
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
      clustersPerDecisionGroup: 4
# case: progressive counts the fleet
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: Progressive
      progressive:
        maxConcurrency: 2
        maxFailures: 5
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: 40
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: 4
# case: no placement
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: Progressive
      progressive:
        maxConcurrency: 2
        maxFailures: 500
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
