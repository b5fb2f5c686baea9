apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  minAvailable: 1 # want ray-budget-holds-head `the budget selects only a Ray head and never lets it go, so a drain of its node waits` # right: minAvailable: 0
  selector: {matchLabels: {ray.io/node-type: head}}
# case: maxUnavailable
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  maxUnavailable: 1 # want ray-budget-holds-head `the budget selects only a Ray head and never lets it go, so a drain of its node waits`
  selector: {matchLabels: {ray.io/cluster: grid}}
# case: workers have no scale
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  maxUnavailable: 1 # want pdb-needs-scale `RayCluster`
  selector: {matchLabels: {ray.io/group: work}}
# case: every host is a pod
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2
    numOfHosts: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  minAvailable: 5 # want pdb-blocks-eviction `minAvailable 5 leaves none of 5 pods`
  selector: {matchLabels: {ray.io/cluster: grid}}
# case: one to spare
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2
    numOfHosts: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: keep}
spec:
  minAvailable: 3
  selector: {matchLabels: {ray.io/node-type: worker}}
