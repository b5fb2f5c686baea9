apiVersion: ray.io/v1
kind: RayJob
metadata: {name: train}
spec:
  backoffLimit: -1 # want ray-backoff-limit-negative `backoffLimit is -1, so the job never starts` # right: backoffLimit: 3
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
# case: no retry
apiVersion: ray.io/v1
kind: RayJob
metadata: {name: train}
spec:
  backoffLimit: 0
  rayClusterSpec:
    headGroupSpec:
      template: {spec: {containers: [{name: ray, image: app}]}}
