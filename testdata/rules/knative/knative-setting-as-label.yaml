apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      labels: # right: annotations:
        autoscaling.knative.dev/min-scale: "2" # want knative-setting-as-label "min-scale is a label here, and only annotations are read"
    spec:
      containers: [{image: app}]
