apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    canary:
      maxSurge: 0 # right: maxSurge: 1
      maxUnavailable: 0% # want argo-budgets-zero "maxSurge and maxUnavailable both count as 0, so the Rollout is marked InvalidSpec and nothing is released"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
