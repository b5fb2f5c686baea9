apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  minReadySeconds: 600 # want deadline-within-min-ready "progressDeadlineSeconds is 600, but must be above minReadySeconds 600"
  # right: progressDeadlineSeconds: 900
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
