apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    blueGreen:
      activeService: web
      previewReplicaCount: -1 # want argo-negative-pod-count "previewReplicaCount is -1, so the new ReplicaSet is refused" # right: previewReplicaCount: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
