apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  maxReplicaCount: 10
  fallback:
    failureThreshold: 3
    replicas: 20 # want keda-fallback-outside-bounds # right: replicas: 10
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
