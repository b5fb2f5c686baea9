apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: web
  annotations:
    autoscaling.keda.sh/paused-replicas: "true" # want keda-paused-replicas-invalid `paused-replicas is "true", so autoscaling stops and the count is never set` # right: autoscaling.keda.sh/paused: "true"
spec:
  scaleTargetRef: {name: web}
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: paused at 0
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web, annotations: {autoscaling.keda.sh/paused-replicas: "0"}}
spec:
  scaleTargetRef: {name: web}
  triggers: [{type: rabbitmq, metadata: {queueName: orders, value: "20"}}]
