apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy: # want argo-strategy-not-one "there is neither a canary nor a blueGreen strategy, so the Rollout is marked InvalidSpec and nothing is released"
    canary: # right: canary: {}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: blue green needs a second set
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    blueGreen: {activeService: web, previewReplicaCount: 1} # want quota-blocks-rollout "a rollout of 4 replicas must first add 4 pods, which makes 8 pods, but the quota allows 6, so it hangs"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 6}
