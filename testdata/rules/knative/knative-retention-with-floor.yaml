apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "1"
        autoscaling.knative.dev/scale-to-zero-pod-retention-period: 5m # want knative-retention-with-floor "scale-to-zero-pod-retention-period does nothing while min-scale is 1" # right: autoscaling.knative.dev/scale-down-delay: 5m
    spec:
      containers: [{image: app}]
# case: a floor of 0
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "0"
        autoscaling.knative.dev/scale-to-zero-pod-retention-period: "1m"
    spec: {containers: [{image: app}]}
