apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "1" # want knative-initial-below-min "initial-scale 1 is raised to min-scale 3" # right:
        autoscaling.knative.dev/min-scale: "3"
    spec:
      containers: [{image: app}]
