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
spec: # want flagger-autoscaler-left-on-target "with no autoscalerRef, HorizontalPodAutoscaler web stays on the target that Flagger holds at 0, and the primary is never scaled"
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  analysis: {iterations: 5} # right: analysis: {iterations: 5}\nautoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
# case: one of its own on the primary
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
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web-primary}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web-primary}
  minReplicas: 2
  maxReplicas: 6
  metrics: [{type: External, external: {metric: {name: queued}, target: {type: AverageValue, averageValue: 10}}}]
# case: a target at rest
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0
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
# case: a zero under an autoscaler that the Canary does not name
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 0 # want replicas-zero-disables-autoscaler "replicas 0 switches the autoscaler off, although its minimum is 2"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web, team: shop}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 100m}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: other}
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
  autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
