apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/target: "100" # want knative-target-above-concurrency "target 100 is cut to containerConcurrency 10" # right: autoscaling.knative.dev/target: "8"
    spec:
      containerConcurrency: 10
      containers: [{image: app}]
# case: rps
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/metric: rps
        autoscaling.knative.dev/target: "100"
    spec:
      containerConcurrency: 10
      containers: [{image: app}]
# case: at the limit
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/target: "10"
    spec:
      containerConcurrency: 10
      containers: [{image: app}]
# case: a concurrency of 0 is no limit
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/target: "50"
    spec: {containerConcurrency: 0, containers: [{image: app}]}
