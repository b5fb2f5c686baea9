apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  idleReplicaCount: 0 # want keda-resource-triggers-never-idle "idleReplicaCount 0 is never used, since cpu and memory triggers are always active" # right:
  minReplicaCount: 2
  triggers:
  - {type: cpu, metricType: Utilization, metadata: {value: "70"}}
