apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec:
  updateStrategy:
    type: OnDelete # right: type: RollingUpdate
    rollingUpdate: {maxUnavailable: 10%} # want daemonset-rolling-update-unused "rollingUpdate does nothing when the type is OnDelete"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
