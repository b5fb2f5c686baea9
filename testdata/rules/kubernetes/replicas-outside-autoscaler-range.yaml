apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1 # want replicas-outside-autoscaler-range "replicas 1 is outside the autoscaler's 3 to 10, so each apply and the autoscaler undo each other" # right:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 500m}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 3
  maxReplicas: 10
# case: Karmada keeps each cluster's count
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
spec:
  replicas: 1
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: but only for a Deployment
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: StatefulSet, name: web}
  minReplicas: 2
  maxReplicas: 8
  metrics: [{type: External, external: {metric: {name: queue}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web, labels: {resourcetemplate.karmada.io/retain-replicas: "true"}}
spec:
  replicas: 1 # want replicas-outside-autoscaler-range "replicas 1 is outside the autoscaler's 2 to 8, so each apply and the autoscaler undo each other"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, image: app}]
# case: at the ceiling
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 4
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4 # want replicas-set-under-autoscaler `resets the count to 4`
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
