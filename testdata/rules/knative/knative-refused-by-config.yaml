apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "0" # want knative-refused-by-config # right: autoscaling.knative.dev/initial-scale: "1"
    spec:
      containers: [{image: app}]
# case: allowed
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "0"
    spec:
      containers: [{image: app}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-autoscaler
  namespace: knative-serving
data: {allow-zero-initial-scale: "true"}
# case: limit
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/max-scale: "50" # want knative-refused-by-config
    spec:
      containers: [{image: app}]
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: config-autoscaler
  namespace: knative-serving
data: {max-scale-limit: "20"}
# case: concurrency
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    spec:
      containerConcurrency: 1001 # want knative-refused-by-config
      containers: [{image: app}]
# case: operator
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "0"
    spec:
      containers: [{image: app}]
---
apiVersion: operator.knative.dev/v1beta1
kind: KnativeServing
metadata: {name: knative-serving}
spec:
  config: {autoscaler: {allow-zero-initial-scale: "true"}}
