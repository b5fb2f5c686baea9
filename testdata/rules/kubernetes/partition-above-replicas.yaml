apiVersion: apps/v1
kind: StatefulSet
metadata: {name: web}
spec:
  replicas: 3
  ordinals: {start: 10}
  updateStrategy:
    rollingUpdate:
      partition: 12 # want partition-above-replicas # right: partition: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, image: app}]}
