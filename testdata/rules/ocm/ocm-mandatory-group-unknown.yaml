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
        mandatoryDecisionGroups:
        - groupName: canery # want ocm-mandatory-group-unknown "the Placement has no group with groupName canery, so this first stage is skipped" # right: - groupName: canary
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
      decisionGroups: [{groupName: canary, groupClusterSelector: {}}]
# case: index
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
        mandatoryDecisionGroups:
        - groupIndex: 1
        - groupIndex: 2 # want ocm-mandatory-group-unknown "the Placement has no group with groupIndex 2, so this first stage is skipped"
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: 8
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: 4
# case: the first group, and one before it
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
        mandatoryDecisionGroups:
        - groupIndex: 0
        - groupIndex: -1 # want ocm-mandatory-group-unknown "no group with groupIndex -1"
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
---
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  numberOfClusters: 8
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: 4
