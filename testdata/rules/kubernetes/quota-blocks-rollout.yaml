apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec: # want quota-blocks-rollout "a rollout of 3 replicas must first add 1 pod, which makes 4 pods, but the quota allows 3, so it hangs"
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard:
    pods: 3 # right: pods: 4
# case: one may go first
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: v1
kind: ResourceQuota
metadata: {name: team}
spec:
  hard: {pods: 4}
