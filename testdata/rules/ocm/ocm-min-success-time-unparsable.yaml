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
          minSuccessTime: 1d # want ocm-min-success-time-unparsable `minSuccessTime "1d" is no duration, so the controller cannot decode the object` # right: minSuccessTime: 24h
