apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 6
  metrics: [{type: External, external: {metric: {name: queued}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: web}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  analysis: {iterations: 5}
  autoscalerRef:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    name: web
    primaryScalerReplicas:
      minReplicas: 8 # want flagger-primary-min-above-max "the primary's minimum 8 is above its maximum 6, so its autoscaler is refused" # right: minReplicas: 8\nmaxReplicas: 12
# case: the autoscaler out of view
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: web}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  analysis: {iterations: 5}
  autoscalerRef:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    name: web
    primaryScalerReplicas: {minReplicas: 8}
