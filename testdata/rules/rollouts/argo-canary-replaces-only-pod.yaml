apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 1
  strategy:
    canary:
      maxSurge: 0 # right: maxSurge: 1
      steps:
      - setWeight: 50 # want argo-canary-replaces-only-pod "setWeight 50 of 1 replica with maxSurge 0 replaces the only pod"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
