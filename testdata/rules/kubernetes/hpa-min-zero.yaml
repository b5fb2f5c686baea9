apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 0 # want hpa-min-zero # right: minReplicas: 1
  maxReplicas: 5
# case: external metric
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 0
  maxReplicas: 5
  metrics:
  - type: External
    external: {metric: {name: queue}, target: {type: Value, value: 5}}
# case: gate off
# args: --kubernetes-version 1.34
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 0 # want hpa-min-zero
  maxReplicas: 5
  metrics:
  - type: External
    external: {metric: {name: queue}, target: {type: Value, value: 5}}
