apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata:
  name: web
spec:
  strategy: {canary: {}}
  selector: {matchLabels: {app: web, tier: front}} # want rollout-selector-changed "selector.matchLabels.tier changes from unset to front" # was: selector: {matchLabels: {app: web}} # right: selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, tier: front}}
    spec: {containers: [{name: web, image: web}]}
