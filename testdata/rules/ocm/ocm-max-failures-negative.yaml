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
          maxFailures: -1 # want ocm-max-failures-negative # right: maxFailures: 2
