apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 1
  strategy:
    canary:
      maxSurge: 0 # right: maxSurge: 1
      steps:
      - setWeight: 20 # want argo-canary-has-no-pod "setWeight 20 of 1 replica with maxSurge 0 comes to no canary pod"
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: the weights 0 and 100 are whole
apiVersion: argoproj.io/v1alpha1
kind: Rollout
metadata: {name: web}
spec:
  replicas: 1
  strategy: {canary: {maxSurge: 0, maxUnavailable: 1, steps: [{setWeight: 0}, {setWeight: 100}]}}
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app, resources: {requests: {cpu: 1}}}]}
