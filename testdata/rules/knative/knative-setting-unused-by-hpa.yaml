apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/class: hpa.autoscaling.knative.dev
        autoscaling.knative.dev/scale-down-delay: 5m # want knative-setting-unused-by-hpa "scale-down-delay is not read by the hpa class" # right: autoscaling.knative.dev/window: 5m
    spec:
      containers: [{image: app}]
