apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: # want knative-annotation-empty "autoscaling.knative.dev/min-scale has no value, so it is dropped" # right: autoscaling.knative.dev/min-scale: "1"
    spec:
      containers: [{image: app}]
