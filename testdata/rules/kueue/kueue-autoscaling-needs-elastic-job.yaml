apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: grid
  labels: {kueue.x-k8s.io/queue-name: team}
spec:
  enableInTreeAutoscaling: true # want kueue-autoscaling-needs-elastic-job `a queued RayCluster may autoscale only as an elastic job` # right:
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: an elastic job
apiVersion: ray.io/v1
kind: RayCluster
metadata:
  name: grid
  labels: {kueue.x-k8s.io/queue-name: team}
  annotations: {kueue.x-k8s.io/elastic-job: "true"}
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
# case: not queued
apiVersion: ray.io/v1
kind: RayCluster
metadata: {name: grid}
spec:
  enableInTreeAutoscaling: true
  headGroupSpec:
    template: {spec: {containers: [{name: ray, image: app}]}}
