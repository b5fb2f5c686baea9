apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 8 # want ray-replicas-outside-bounds `replicas 8 is above maxReplicas 5, so the group runs 5` # right: replicas: 5
    maxReplicas: 5
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: below the minimum
apiVersion: ray.io/v1
kind: RayService
metadata: {name: serve}
spec:
  rayClusterConfig:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
    workerGroupSpecs:
    - groupName: work
      replicas: 1 # want ray-replicas-outside-bounds `replicas 1 is below minReplicas 2, so the group runs 2`
      minReplicas: 2
      template: {spec: {containers: [{name: ray, image: app}]}}
# case: negative
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: -1 # want ray-replicas-outside-bounds `replicas -1 is below the default minReplicas 0, so the group runs 0`
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: autoscaling starts at the floor
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 0
    minReplicas: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: no replicas
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    minReplicas: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: bounds without autoscaling
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2
    minReplicas: 1
    maxReplicas: 9
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: suspended
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 0
    minReplicas: 2
    suspend: true
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: it may autoscale
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  enableInTreeAutoscaling: ${AUTO}
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 0
    minReplicas: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
