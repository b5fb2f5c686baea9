apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 1
  fallback: {failureThreshold: 3, replicas: 4} # want keda-fallback-invalid "a fallback needs a trigger other than cpu or memory" # right:
  triggers:
  - {type: cpu, metricType: Utilization, metadata: {value: "70"}}
