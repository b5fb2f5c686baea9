apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  idleReplicaCount: 0 # want keda-idle-not-below-min "idleReplicaCount is 0, but must be below the minimum of 0"
  # right: minReplicaCount: 2
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: written zero counts as one
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  idleReplicaCount: 0
  minReplicaCount: 0
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
