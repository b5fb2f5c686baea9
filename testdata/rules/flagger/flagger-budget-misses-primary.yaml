apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: web}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  analysis: {iterations: 5}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: web}} # want flagger-budget-misses-primary "the budget selects the pods that Flagger holds at 0, and none selects those that serve, with app=web-primary" # right: selector: {matchLabels: {app: web-primary}}
# case: one for each
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: web}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  analysis: {iterations: 5}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 3
  selector: {matchLabels: {app: web}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: primary}
spec:
  minAvailable: 2
  selector: {matchLabels: {app: web-primary}}
# case: the floor of the primary decides
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 6
  metrics: [{type: External, external: {metric: {name: queued}, target: {type: AverageValue, averageValue: 10}}}]
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: web}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  analysis: {iterations: 5}
  autoscalerRef:
    apiVersion: autoscaling/v2
    kind: HorizontalPodAutoscaler
    name: web
    primaryScalerReplicas: {minReplicas: 3}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: own}
spec:
  minAvailable: 3 # want pdb-blocks-eviction "minAvailable 3 leaves none of the floor of 3 replicas to spare, so at that size no pod can be evicted and node drains hang"
  selector: {matchLabels: {team: shop}}
