apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-replicas: "2" # want knative-annotation-unknown `Knative does not read an annotation called "min-replicas"; did you mean min-scale?` # right: autoscaling.knative.dev/min-scale: "2"
    spec:
      containers: [{image: app}]
# case: own class
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/class: example.com
        autoscaling.knative.dev/warm-pool: "2"
    spec:
      containers: [{image: app}]
