apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  idleReplicaCount: 1 # want keda-idle-above-zero "KEDA scales down to idleReplicaCount 1 and its own autoscaler back up to 5, without end" # right: idleReplicaCount: 0
  minReplicaCount: 5
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
