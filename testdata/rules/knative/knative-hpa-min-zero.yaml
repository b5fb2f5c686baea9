apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/class: hpa.autoscaling.knative.dev
        autoscaling.knative.dev/min-scale: "0" # want knative-hpa-min-zero "min-scale 0 acts as 1 under the hpa class, so one pod stays" # right: autoscaling.knative.dev/min-scale: "1"
    spec:
      containers: [{image: app}]
