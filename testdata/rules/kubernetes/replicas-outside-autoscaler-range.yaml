apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1 # want replicas-outside-autoscaler-range "replicas 1 is outside the autoscaler's 3 to 10, so each apply and the autoscaler undo each other" # right:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 3
  maxReplicas: 10
