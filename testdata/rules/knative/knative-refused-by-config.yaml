apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "0" # want knative-refused-by-config "initial-scale 0 is not allowed under the default cluster config" # right: autoscaling.knative.dev/initial-scale: "1"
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
        autoscaling.knative.dev/max-scale: "50" # want knative-refused-by-config "max-scale is 50, but must be from 1 to 20 under config-autoscaler's max-scale-limit"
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
      containerConcurrency: 1001 # want knative-refused-by-config "containerConcurrency is 1001, but may be at most 1000 under the default cluster config"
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
# case: exactly at the limits
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/max-scale: "10"
    spec: {containerConcurrency: 1000, containers: [{image: app}]}
---
apiVersion: v1
kind: ConfigMap
metadata: {name: config-autoscaler, namespace: knative-serving}
data: {max-scale-limit: "10", max-scale: "10"}
