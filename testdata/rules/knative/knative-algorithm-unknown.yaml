apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/metric-aggregation-algorithm: exponential # want knative-algorithm-unknown `the aggregation algorithm "exponential" is unknown; the Service is accepted, but its PodAutoscaler is refused` # right: autoscaling.knative.dev/metric-aggregation-algorithm: weighted-exponential
    spec:
      containers: [{image: app}]
