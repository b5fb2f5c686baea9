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
          maxFailures: 150% # want ocm-max-failures-invalid `maxFailures is "150%", but a string must be a whole percentage from 0% to 100%` # right: maxFailures: 15%
# case: unused block
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      all:
        maxFailures: "-1" # want ocm-max-failures-invalid `maxFailures is "-1", but a string must be a whole percentage from 0% to 100%`
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
# case: per group
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: ProgressivePerGroup
      progressivePerGroup:
        maxFailures: 2.5% # want ocm-max-failures-invalid `maxFailures is "2.5%", but a string must be a whole percentage from 0% to 100%`
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
# case: placeholder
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
        maxFailures: ${MOST}
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
