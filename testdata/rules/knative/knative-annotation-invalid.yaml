apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/target-utilization-percentage: 70% # want knative-annotation-invalid # right: autoscaling.knative.dev/target-utilization-percentage: "70"
    spec:
      containers: [{image: app}]
# case: window
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/window: 5s # want knative-annotation-invalid
    spec:
      containers: [{image: app}]
# case: bare number
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: 1 # want wrong-type
    spec:
      containers: [{image: app}]
# case: loser is not validated
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "1"
        autoscaling.knative.dev/minScale: many # want knative-spellings-disagree
    spec:
      containers: [{image: app}]
