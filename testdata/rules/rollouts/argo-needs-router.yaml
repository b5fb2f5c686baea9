apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    canary:
      # right: trafficRouting: {nginx: {stableIngress: web}}
      steps:
      - setCanaryScale: {replicas: 1} # want argo-needs-router "setCanaryScale needs trafficRouting, so the Rollout is marked InvalidSpec and nothing is released"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
