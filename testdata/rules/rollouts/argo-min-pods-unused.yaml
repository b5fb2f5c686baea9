apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 4
  strategy:
    canary:
      minPodsPerReplicaSet: 2 # want argo-min-pods-unused "minPodsPerReplicaSet is not read without trafficRouting"
      # right: trafficRouting: {nginx: {stableIngress: web}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: as many as the replicas
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 3
  strategy: {canary: {minPodsPerReplicaSet: 3, canaryService: a, stableService: b, trafficRouting: {smi: {}}}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
# case: no replicas
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 0
  strategy: {canary: {minPodsPerReplicaSet: 3, canaryService: a, stableService: b, trafficRouting: {smi: {}}}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
