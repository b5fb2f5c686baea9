apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    suspend: true # want ray-suspended-under-autoscaling `a group may not be suspended under autoscaling, so the operator starts no pod, not even the head` # right: maxReplicas: 0
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: no autoscaling
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2
    suspend: true
    template: {spec: {containers: [{name: ray, image: app}]}}
