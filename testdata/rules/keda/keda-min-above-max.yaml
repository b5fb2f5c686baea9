apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 120 # want keda-min-above-max "minReplicaCount 120 is above maxReplicaCount 100"
  # right: maxReplicaCount: 200
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: budget at its floor
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 3
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: 70% # want pdb-blocks-eviction "minAvailable 70% of the floor of 3 replicas rounds up to 3, so at that size no pod can be evicted and node drains hang"
  selector: {matchLabels: {app: web}}
# case: wakes from zero
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0 # want replicas-set-under-autoscaler "each apply resets the count to 0, wherever the autoscaler has it"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: second scaled object
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: other}
spec:
  scaleTargetRef: {name: web} # want autoscalers-overlap "another ScaledObject has the same target, so whichever is applied second is refused"
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: adopts
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  maxReplicas: 5
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata:
  name: web
  annotations:
    scaledobject.keda.sh/transfer-hpa-ownership: "true"
spec:
  scaleTargetRef: {name: web}
  advanced: {horizontalPodAutoscalerConfig: {name: web}}
  triggers:
  - {type: rabbitmq, metadata: {queueName: orders, value: "20"}}
# case: missing request
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 1
  triggers:
  - {type: cpu, metricType: Utilization, metadata: {value: "70"}} # want autoscaler-missing-request `container "app" has no cpu request, so the ScaledObject is refused`
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: a count under scaleTargetRef
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef:
    name: web
    envSourceContainerName: app
    replicas: 2 # want unknown-field `unknown field "spec.scaleTargetRef.replicas"`
    maxReplicaCount: 4 # want unknown-field `unknown field "spec.scaleTargetRef.maxReplicaCount"`
  minReplicaCount: 1
  triggers:
  - {type: kafka, metadata: {topic: orders}}
# case: equal bounds still hold
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: web}
spec:
  scaleTargetRef: {name: web}
  minReplicaCount: 3
  maxReplicaCount: 3
  triggers: [{type: rabbitmq, metadata: {queueName: orders, value: "20"}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4 # want replicas-outside-autoscaler-range `replicas 4 is outside the autoscaler's 3 to 3`
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
