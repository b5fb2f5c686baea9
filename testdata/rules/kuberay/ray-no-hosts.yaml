apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 2
    numOfHosts: 0 # want ray-no-hosts `numOfHosts is 0, so the group runs no worker, whatever its replicas` # right: numOfHosts: 1
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: a RayJob's cluster gets the default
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
      numOfHosts: 0
      template: {spec: {containers: [{name: ray, image: app}]}}
