apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "10" # want knative-initial-above-max "initial-scale 10 is above max-scale 4, so each Revision starts 10 pods and waits for them all" # right: autoscaling.knative.dev/initial-scale: "4"
        autoscaling.knative.dev/max-scale: "4"
    spec:
      containers: [{image: app}]
# case: a max-scale of 0 is no limit
apiVersion: serving.knative.dev/v1
kind: Service
metadata: {name: web}
spec:
  template:
    metadata:
      annotations:
        autoscaling.knative.dev/initial-scale: "3"
        autoscaling.knative.dev/max-scale: "0"
    spec: {containers: [{image: app}]}
