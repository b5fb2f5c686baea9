apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 0 # want keda-resource-triggers-to-zero "the minimum is 0, but cpu and memory triggers alone cannot scale from zero" # right: minReplicaCount: 1
  triggers:
  - {type: cpu, metricType: Utilization, metadata: {value: "70"}}
