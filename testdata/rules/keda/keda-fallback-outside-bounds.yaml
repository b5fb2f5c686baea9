apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  maxReplicaCount: 10
  fallback:
    failureThreshold: 3
    replicas: 20 # want keda-fallback-outside-bounds "the fallback of 20 is clamped to the bounds 0 to 10" # right: replicas: 10
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: at the minimum
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 2
  fallback: {failureThreshold: 3, replicas: 2}
  triggers: [{type: rabbitmq, metadata: {queueName: orders, value: "20"}}]
