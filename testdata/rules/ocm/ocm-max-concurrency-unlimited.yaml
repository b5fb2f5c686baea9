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
          maxConcurrency: 0% # want ocm-max-concurrency-unlimited "maxConcurrency 0% is replaced by no limit, so every cluster outside the mandatory groups changes at once" # right: maxConcurrency: 10%
# case: unset
apiVersion: work.open-cluster-management.io/v1alpha1
kind: ManifestWorkReplicaSet
metadata: {name: web}
spec:
  placementRefs:
  - name: fleet
    rolloutStrategy:
      type: Progressive
      progressive: {} # want ocm-max-concurrency-unlimited "maxConcurrency is not set, so every cluster outside the mandatory groups changes at once"
  manifestWorkTemplate:
    manifestConfigs:
    - resourceIdentifier: {group: apps, resource: deployments, name: web}
      conditionRules: [{condition: Progressing, type: CEL, celExpressions: [object.status.updatedReplicas < object.spec.replicas]}]
# case: add on takes the group size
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
