# args: --kubernetes-version 1.34
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 6
  updateStrategy:
    rollingUpdate:
      partition: 0
      maxUnavailable: 2 # want field-behind-feature-gate "maxUnavailable is dropped without a word on Kubernetes 1.34, where the MaxUnavailableStatefulSet gate is off by default" # right:
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: gate on
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 6
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
# case: default changed within the release
# args: --kubernetes-version 1.35
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 6
  updateStrategy:
    rollingUpdate:
      maxUnavailable: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
