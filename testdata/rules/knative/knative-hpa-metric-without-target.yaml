apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/class: hpa.autoscaling.knative.dev
        autoscaling.knative.dev/metric: memory # want knative-hpa-metric-without-target `the metric "memory" has no target, so the Revision scales on 80% CPU instead`
        # right: autoscaling.knative.dev/target: "512"
    spec:
      containers: [{image: app}]
