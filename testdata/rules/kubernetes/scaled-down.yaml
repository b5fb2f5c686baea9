apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3 # want scaled-down "the count falls from 5 to 3; the budget web then lets 1 pod be evicted at once, where it let 3" # was: replicas: 5 # right: replicas: 5
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: web
spec:
  minAvailable: 2
  selector: {matchLabels: {app: web}}
# case: a quorum remains
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  replicas: 3 # want scaled-down "the count falls from 5 to 3; if its pods vote, they can then lose 1, where they could lose 2" # was: replicas: 5
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: a quorum is lost
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  replicas: 2 # want scaled-down "the count falls from 4 to 2; if its pods vote, that is below their quorum of 3" # was: replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: two have no quorum to speak of
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: web
spec:
  replicas: 1 # want scaled-down "the count falls from 2 to 1" # was: replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: an autoscaler's bounds
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: web
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2 # want scaled-down "the floor falls from 3 to 2" # was: minReplicas: 3
  maxReplicas: 8 # want scaled-down "the ceiling falls from 9 to 8" # was: maxReplicas: 9
# case: up
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  replicas: 3 # was: replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: web, image: web, resources: {requests: {cpu: 1}}}]}
# case: three are a quorum
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 2 # want scaled-down "from 3 to 2; if its pods vote, they can then lose 0, where they could lose 1" # was: replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
# case: one bound stays
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 2
  maxReplicas: 9 # was: maxReplicas: 8
# case: a workload that scales itself
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations: {autoscaling.knative.dev/min-scale: "1"} # want scaled-down "the floor falls from 2 to 1" # was: annotations: {autoscaling.knative.dev/min-scale: "2"}
    spec: {containers: [{image: app}]}
# case: under Flagger the bounds are the autoscaler's
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  minReadySeconds: 1 # was:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  minReplicas: 1 # want scaled-down "the floor falls from 2 to 1" # was: minReplicas: 2
  maxReplicas: 4
---
apiVersion: flagger.app/v1beta1
kind: Canary
metadata: {name: web}
spec:
  targetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
  autoscalerRef: {apiVersion: autoscaling/v2, kind: HorizontalPodAutoscaler, name: web}
  service: {port: 80}
  analysis: {interval: 1m}
