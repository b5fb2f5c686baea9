apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    minReplicas: 5 # want ray-bounds-invalid `minReplicas 5 is above maxReplicas 3, so the operator starts no pod, not even the head` # right: minReplicas: 1
    maxReplicas: 3
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: negative, in a RayJob
apiVersion: ray.io/v1
kind: RayJob
metadata: {name: train}
spec:
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
    workerGroupSpecs:
    - groupName: work
      replicas: 2
      maxReplicas: -1 # want ray-bounds-invalid `maxReplicas is -1, so the operator starts no pod, not even the head`
      template: {spec: {containers: [{name: ray, image: app}]}}
# case: equal bounds
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    minReplicas: 3
    maxReplicas: 3
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: a placeholder
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    minReplicas: ${MIN}
    maxReplicas: 3
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: a head alone
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: the table
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: "2" # want wrong-type `replicas is "2"`
    minWorkers: 1 # want unknown-field `spec.workerGroupSpecs[0].minWorkers`
    template: {spec: {containers: [{name: ray, image: app}]}}
