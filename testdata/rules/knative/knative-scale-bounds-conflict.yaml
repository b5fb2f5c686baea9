apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/minScale: "5"
        autoscaling.knative.dev/max-scale: "3" # want knative-scale-bounds-conflict "max-scale 3 is below min-scale 5" # right: autoscaling.knative.dev/max-scale: "8"
    spec:
      containers: [{image: app}]
# case: no ceiling
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "5"
        autoscaling.knative.dev/max-scale: "0"
    spec:
      containers: [{image: app}]
# case: activation
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/max-scale: "3"
        autoscaling.knative.dev/activation-scale: "4" # want knative-scale-bounds-conflict "max-scale 3 is below activation-scale 4"
    spec:
      containers: [{image: app}]
# case: all are equal
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "3"
        autoscaling.knative.dev/max-scale: "3"
        autoscaling.knative.dev/activation-scale: "3"
        autoscaling.knative.dev/initial-scale: "3"
    spec: {containers: [{image: app}]}
