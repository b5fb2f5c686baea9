apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    canary:
      minPodsPerReplicaSet: 2 # want argo-min-pods-unused "minPodsPerReplicaSet is not read without trafficRouting"
      # right: trafficRouting: {nginx: {stableIngress: web}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
