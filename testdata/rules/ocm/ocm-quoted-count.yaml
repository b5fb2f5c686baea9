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
          maxFailures: "5" # want ocm-quoted-count `maxFailures is the string "5", which is no percentage, so the controller fails on it and nothing rolls out` # right: maxFailures: 5
# case: group size
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: "4" # want ocm-quoted-count `clustersPerDecisionGroup is the string "4", which is no percentage, so the controller fails on it and nothing rolls out`
