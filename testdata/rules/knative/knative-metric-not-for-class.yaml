apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        # right: autoscaling.knative.dev/class: hpa.autoscaling.knative.dev
        autoscaling.knative.dev/metric: cpu # want knative-metric-not-for-class `the metric "cpu" is not one of the class kpa.autoscaling.knative.dev, which applies under the default cluster config`
    spec:
      containers: [{image: app}]
