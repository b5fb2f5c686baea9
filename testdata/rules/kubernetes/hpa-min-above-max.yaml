apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 5
  maxReplicas: 3 # want hpa-min-above-max "maxReplicas 3 is below minReplicas 5" # right: maxReplicas: 8
