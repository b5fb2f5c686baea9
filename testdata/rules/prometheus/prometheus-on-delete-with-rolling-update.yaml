apiVersion: monitoring.coreos.com/v1
kind: Alertmanager
metadata: {name: main}
spec:
  updateStrategy:
    type: OnDelete
    rollingUpdate: {maxUnavailable: 1} # want prometheus-on-delete-with-rolling-update "rollingUpdate may not be set when the type is OnDelete" # right:
