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
          maxConcurrency: 2 # want ocm-setting-unused "maxConcurrency does nothing: the type is All, so the progressive block is not read"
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
          maxFailures: 2 # want ocm-setting-unused "maxFailures does nothing: the type is All, which sends the change to every cluster at once"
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
          timeout: 10m # want unknown-field `unknown field "spec.installStrategy.placements[0].rolloutStrategy.progressive.timeout"`
