apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/class: hpa # want knative-class-abbreviated `no autoscaler serves the class "hpa", so the Revision never becomes ready` # right: autoscaling.knative.dev/class: hpa.autoscaling.knative.dev
    spec:
      containers: [{image: app}]
