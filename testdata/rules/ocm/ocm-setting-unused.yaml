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
        # right: type: Progressive
        progressive:
          maxConcurrency: 2 # want ocm-setting-unused
# case: all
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
        all:
          maxFailures: 2 # want ocm-setting-unused
# case: defaults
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
        type: All
        progressive: {maxFailures: 0, minSuccessTime: "0", progressDeadline: None}
# case: removed field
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
          timeout: 10m # want unknown-field
