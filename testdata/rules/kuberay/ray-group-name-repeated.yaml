apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
  workerGroupSpecs:
  - groupName: work
    replicas: 1
    template: {spec: {containers: [{name: ray, image: app}]}}
  - groupName: work # want ray-group-name-repeated `another group is called "work" too, so each scales the other's pods` # right: - groupName: more
    replicas: 2
    template: {spec: {containers: [{name: ray, image: app}]}}
