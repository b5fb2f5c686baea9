apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 0 # want hpa-min-zero "minReplicas 0 needs an Object or External metric, and there is none" # right: minReplicas: 1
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
  minReplicas: 0 # want hpa-min-zero "minReplicas is 0, but must be at least 1 on Kubernetes 1.34, where the HPAScaleToZero gate is off by default"
  maxReplicas: 5
  metrics:
  - type: External
    external: {metric: {name: queue}, target: {type: Value, value: 5}}
