apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: v1 # want hpa-target-without-group # right: apiVersion: apps/v1
    kind: Deployment
    name: web
  maxReplicas: 5
# case: older release
# args: --kubernetes-version 1.33
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef:
    apiVersion: v1 # want autoscaler-target-wrong-group
    kind: Deployment
    name: web
  maxReplicas: 5
