apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/target-utilization-percentage: 70% # want knative-annotation-invalid `target-utilization-percentage is "70%", but must be a number from 1 to 100, with no sign after it` # right: autoscaling.knative.dev/target-utilization-percentage: "70"
    spec:
      containers: [{image: app}]
# case: window
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/window: 5s # want knative-annotation-invalid `window is "5s", but must be whole seconds from 6s to 1h`
    spec:
      containers: [{image: app}]
# case: bare number
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: 1 # want wrong-type "autoscaling.knative.dev/min-scale is 1, an integer, but must be a string"
    spec:
      containers: [{image: app}]
# case: loser is not validated
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/min-scale: "1"
        autoscaling.knative.dev/minScale: many # want knative-spellings-disagree `minScale "many" is not read, because min-scale is "1"`
    spec:
      containers: [{image: app}]
# case: the ends of each range
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/target-utilization-percentage: "100"
        autoscaling.knative.dev/panic-window-percentage: "1"
        autoscaling.knative.dev/window: "6s"
        autoscaling.knative.dev/scale-down-delay: "1h"
    spec: {containers: [{image: app}]}
