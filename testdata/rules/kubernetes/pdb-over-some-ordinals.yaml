apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1 # want pdb-over-some-ordinals "the budget selects 1 of 3 replicas and needs 2 to stay, so no pod can be evicted and node drains hang" # right: minAvailable: 0
  selector: {matchLabels: {statefulset.kubernetes.io/pod-name: db-0}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: two of three
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1 # want pdb-over-some-ordinals "the budget selects 2 of 3 replicas and needs 2 to stay, so no pod can be evicted and node drains hang"
  selector:
    matchLabels: {app: db}
    matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: In, values: ["0", "1"]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: two of three, and two may go
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 2
  selector:
    matchLabels: {app: db}
    matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: In, values: ["0", "1"]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: an index past the last
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  minAvailable: 1 # want pdb-over-some-ordinals "the budget selects 1 of 3 replicas and needs 1 to stay, so no pod can be evicted and node drains hang"
  selector:
    matchLabels: {app: db}
    matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: In, values: ["2", "3"]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: no such pod
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app: db}
    matchExpressions: [{key: apps.kubernetes.io/pod-index, operator: In, values: ["0"]}]
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 3
  ordinals: {start: 1}
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
# case: the only pod
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec:
  maxUnavailable: 1
  selector: {matchLabels: {statefulset.kubernetes.io/pod-name: db-0}}
---
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db}
spec:
  replicas: 1
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec:
      containers: [{name: app, image: app}]
