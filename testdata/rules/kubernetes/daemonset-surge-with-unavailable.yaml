apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1 # want daemonset-surge-with-unavailable
      # right: maxUnavailable: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
