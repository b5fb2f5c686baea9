apiVersion: apps/v1
kind: DaemonSet
metadata: {name: web}
spec:
  updateStrategy:
    rollingUpdate:
      maxSurge: 1 # want daemonset-surge-with-unavailable "maxSurge is 1 while maxUnavailable is 1, and only one may be above zero"
      # right: maxUnavailable: 0
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
