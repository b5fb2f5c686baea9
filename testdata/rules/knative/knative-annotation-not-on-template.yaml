apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: web
  annotations: # right:
    autoscaling.knative.dev/min-scale: "1" # want knative-annotation-not-on-template "autoscaling.knative.dev/min-scale is not allowed in a Service's own annotations" # right:
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/max-scale: "5"
        # right: autoscaling.knative.dev/min-scale: "1"
    spec:
      containers: [{image: app}]
