apiVersion: addon.open-cluster-management.io/v1alpha1
kind: ClusterManagementAddOn
metadata:
  name: log-agent
spec:
  installStrategy:
    type: Placements
    placements:
      - name: edge
        namespace: fleet
        rolloutStrategy:
          type: Progressive
          progressive:
            maxConcurrency: 3
            maxFailures: 20
            progressDeadline: 10m
