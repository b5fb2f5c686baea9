apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3 # want replicas-set-under-autoscaler "each apply resets the count to 3, wherever the autoscaler has it" # right:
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
