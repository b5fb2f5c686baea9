apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: web
spec:
  template:
    metadata:
      name: web-blue # right: name: web-green
      annotations:
        autoscaling.knative.dev/max-scale: "20" # want knative-revision-name-reused "max-scale] changes from 10 to 20, but the Revision keeps its name web-blue" # was: autoscaling.knative.dev/max-scale: "10"
    spec:
      containers: [{image: web}]
# case: the image
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: web
spec:
  template:
    metadata:
      name: web-blue
    spec:
      containers: [{image: "web:2"}] # want knative-revision-name-reused "containers[0].image changes from web:1 to web:2" # was: containers: [{image: "web:1"}]
# case: what may be the cluster's default
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: web
spec:
  template:
    metadata:
      name: web-blue
    spec:
      containers: [{image: web}]
      timeoutSeconds: 300 # was:
