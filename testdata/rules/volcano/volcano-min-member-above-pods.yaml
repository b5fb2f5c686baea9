apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: render}
spec:
  minMember: 4 # want volcano-min-member-above-pods `minMember is 4, but the group has at most 3 pods, so none is ever scheduled` # right: minMember: 3
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}, annotations: {scheduling.k8s.io/group-name: render}}, spec: {containers: [{name: main, image: app}]}}
# case: no member in view
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: render}
spec:
  minMember: 4
# case: two workloads
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: render}
spec:
  minMember: 4
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}, annotations: {scheduling.k8s.io/group-name: render}}, spec: {containers: [{name: main, image: app}]}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: store}
spec:
  replicas: 1
  selector: {matchLabels: {app: store}}
  template: {metadata: {labels: {app: store}, annotations: {scheduling.k8s.io/group-name: render}}, spec: {containers: [{name: main, image: app}]}}
# case: a bare pod may make more
apiVersion: scheduling.volcano.sh/v1beta1
kind: PodGroup
metadata: {name: render}
spec:
  minMember: 4
---
apiVersion: v1
kind: Pod
metadata:
  name: driver
  annotations: {scheduling.k8s.io/group-name: render}
spec:
  containers: [{name: main, image: app}]
