apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "10" # want knative-initial-above-max # right: autoscaling.knative.dev/initial-scale: "4"
        autoscaling.knative.dev/max-scale: "4"
    spec:
      containers: [{image: app}]
