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
          maxFailures: "5" # want ocm-quoted-count # right: maxFailures: 5
# case: group size
apiVersion: cluster.open-cluster-management.io/v1beta1
kind: Placement
metadata: {name: fleet}
spec:
  decisionStrategy:
    groupStrategy:
      clustersPerDecisionGroup: "4" # want ocm-quoted-count
