apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "0" # right: autoscaling.knative.dev/min-scale: "2"
        autoscaling.knative.dev/minScale: "2" # want knative-spellings-disagree `minScale "2" is not read, because min-scale is "0"` # right:
    spec:
      containers: [{image: app}]
